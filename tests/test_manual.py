"""The manual's examples are run, and its generated parts are fresh."""

import re
import shlex
import sqlite3
from contextlib import closing

import pytest

from scripts.manual import fresh_pages
from tests.harness import ROOT


def test_the_examples_print_what_the_manual_shows():
    for path, fresh in fresh_pages().items():
        assert path.read_text("utf-8") == fresh, f"{path.name} is stale: run scripts.manual"


def test_the_queries_work(cli):
    cli.new("brass")
    cli("brass next pass")
    lines = re.findall(
        r"^sqlite-utils .*", (ROOT / "docs/formats.md").read_text("utf-8"), re.MULTILINE
    )
    assert len(lines) == 3
    for _, file, query in map(shlex.split, lines):
        with closing(sqlite3.connect(cli.saves / file)) as db:
            assert db.execute(query).fetchall()


@pytest.mark.parametrize(("page", "letter", "count"), [("tiletum", "T", 13), ("brass", "B", 17)])
def test_every_ruling_is_listed(page, letter, count):
    text = (ROOT / "docs" / f"{page}.md").read_text("utf-8")
    assert re.findall(rf"^\| {letter}(\d+) \|", text, re.MULTILINE) == [
        str(n + 1) for n in range(count)
    ]
