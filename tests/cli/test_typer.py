"""The terminal leans on typer's internals, so pyproject.toml holds it to one minor version.

Before raising that bound, see these pass with the new one.
"""

import subprocess
import sys
import tomllib
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from cli.terminal.arguments.parser import _processed
from scripts.catalogue import commands
from tests.harness import ROOT


def test_no_untried_minor_version_is_allowed():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    [allowed] = [need.specifier for need in map(Requirement, needs) if need.name == "typer"]
    tried = Version(version("typer"))
    assert tried in allowed
    assert f"{tried.major}.{tried.minor + 1}" not in allowed


@pytest.mark.parametrize("text", ["", " Köln ", "-3"])
def test_text_that_skips_typers_check_comes_out_the_same(text):
    params = [
        (param, parser)
        for command, parser in commands()
        for param in command.params
        if param.type_descriptor.annotation is str and not param.callback
    ]
    assert len(params) > 20
    for param, parser in params:
        assert _processed(param, parser, text) == type(param).process_value(param, parser, text)


def test_a_turn_does_not_load_pydantic(cli):
    cli.new("brass")
    command = [sys.executable, "-X", "importtime", *cli.command("brass next pass")]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert ("typer" in imported, "pydantic" in imported) == (True, False)
