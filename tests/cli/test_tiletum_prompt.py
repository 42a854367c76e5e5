"""Tiletum's own prompts, through a real pseudo-terminal."""

import msgspec

from scripts.real_table import full_box
from tests.harness import of_type, tiletum_at
from tests.terminal import Terminal


def start(cli, *options, **position):
    start = {key: value for key, value in tiletum_at(**position).items() if key != "town_tiles"}
    box = cli.write("box.json", msgspec.to_builtins(full_box()))
    cli.start_at("tiletum", start, "--box", box, *options)


def said(cli):
    return [event["words"] for event in of_type(cli.events("tiletum"), "answered")]


def test_a_game_started_in_a_terminal_asks_for_outcomes(cli):
    assert Terminal(cli, "tiletum new").exit_code() == 0
    assert cli.position("tiletum")["ask"] == "outcomes"


def test_enter_gives_the_commonest_outcome(cli):
    start(cli, "--ask", "outcomes", action_deck=[2], automa={"merchant": "Arles"})
    terminal = Terminal(cli, "tiletum next").shows("[Arles] >").type("\r")
    assert terminal.shows("House in Arles · 2 plain tiles (+2) · Mautoma: 12").exit_code() == 0


def test_a_bare_1_after_a_town_is_confirmed(cli):
    start(cli, action_deck=[2], automa={"merchant": "Arles"})
    terminal = Terminal(cli, "tiletum next").shows("As in").type("genova 1, lyon 1\r")
    terminal.shows("a. Genova contract 1 Lyon contract 1").shows("b. Genova other Lyon other")
    assert terminal.type("b\r").exit_code() == 0
    assert said(cli) == ["Genova other Lyon other"]
