"""Games go from the command line into the app, are played on there, and come back."""

import shutil
from zipfile import ZipFile

import pytest

from mautoma import Saves
from tests.harness import ROOT
from tests.web.tapper import RandomPlayer

pytestmark = pytest.mark.long

FROZEN = ROOT / "tests" / "frozen"


HOME, SAVES = "header a[href='#/']", "a[href='#/saves']"


def play_on(tab, game):
    """Give one answer, and open the exports, where the app does its own `replay --verify`."""
    assert tab.wait("#controls").settle().head == str(game.head)
    RandomPlayer(tab, wander=0).answer()
    tab.tap_each("#tab-more", "#exports summary")
    assert tab.count("#exports .refusal") == 0


def test_a_backup_and_an_export_go_both_ways(device, host, cli, elsewhere):
    cli.saves.mkdir()
    for number, title in ((1, "brass"), (2, "tiletum")):  # saves of earlier releases
        shutil.copy(FROZEN / f"format-{number}/{title}.db", cli.saves / f"old-{title}.db")
    shutil.copy(FROZEN / "format-2/box.toml", cli.saves)
    cli.new("brass", "--name", "città #1")
    cli.play("brass", 3)
    cli("backup", backup := cli.folder / "laptop.zip")
    cli.new("tiletum", "--name", "later")
    cli.play("tiletum", 3)
    cli("tiletum export --format jsonl -o", export := cli.folder / "later.jsonl")

    before = Saves(cli.saves)

    tab = device.open("#/saves")
    host.is_online = False
    tab.upload(backup)
    tab.wait(".news").settle().upload(export)
    play_on(tab, before.open("later"))
    tab.tap_each(HOME, "#games a:has-text('città #1')")
    play_on(tab, before.open("città #1"))

    elsewhere("import --name one", tab.download("a[href$='/export/jsonl']", elsewhere.folder))
    tab.tap_each(HOME, SAVES)
    elsewhere("import", back := tab.download("a[href='#/backup']", elsewhere.folder))
    assert ZipFile(back).read("box.toml") == (FROZEN / "format-2/box.toml").read_bytes()

    after = Saves(elsewhere.saves)
    for name in ("old-brass", "old-tiletum"):
        assert after.open(name).scores == before.open(name).scores
    for name, source in (("one", "città #1"), ("later", "later")):
        elsewhere(f"{after.open(name).title} replay --verify --name", name)
        old, new = before.open(source).rows(), after.open(name).rows()
        assert [row.event for row in new[: len(old)]] == [row.event for row in old]
        assert len(new) > len(old)
