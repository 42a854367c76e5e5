"""One table of answers, given through a shell, the prompt, the page and Python."""

import html
import re
import shutil
from contextlib import ExitStack
from typing import NamedTuple
from unittest.mock import patch

import httpx
import msgspec
import pytest

from mautoma import Refused, Saves, describe
from mautoma.notation import MAX_LINE
from mautoma.values import Answered
from scripts.browser import serving
from scripts.real_table import full_box
from tests.harness import tiletum_at
from tests.terminal import Terminal


class Python:
    confirms = False

    def __init__(self, cli, game, stack):
        self.game = cli.session(game.title)

    def answer(self, text, expected):
        try:
            return describe(self.game.next(text))
        except Refused as refusal:
            return describe(refusal)


class Shell:
    """A command opens its game as it starts. Here that is early, so that it can go stale."""

    confirms = False

    def __init__(self, cli, game, stack):
        self.cli, self.game = cli, cli.session(game.title)

    def answer(self, text, expected):
        with patch.object(Saves, "current", return_value=self.game):
            reply = self.cli(f"{self.game.title} next", text, code=(0, 1, 3))
        return reply.out + reply.err


class Prompt:
    confirms = True

    def __init__(self, cli, game, stack):
        self.terminal = Terminal(cli, f"{game.title} play").shows("to move")
        stack.callback(self.terminal.child.close, force=True)

    def answer(self, text, expected):
        return "\n".join(self.terminal.type(f"{text}\r").shows(expected).screen.display)


class Page:
    confirms = True

    def __init__(self, cli, game, stack):
        address = stack.enter_context(serving(Saves(cli.saves)))
        client = httpx.Client(base_url=address, headers={"Origin": address}, trust_env=False)
        self.client, self.head = stack.enter_context(client), game.head

    def answer(self, text, expected):
        reply = self.client.post("/game/g", data={"head": self.head, "do": "text", "text": text})
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", reply.text)).split())


def brass(cli, name="g", seed=1):
    """The player's first action of two, with £30."""
    return Saves(cli.saves).new("brass", name=name, seed=seed, position={"round": 2})


def tiletum(cli, name="g", seed=1):
    """The merchant asks which tiles lie in its range."""
    start = tiletum_at(action_deck=[2], automa={"merchant": "Arles"})
    del start["town_tiles"]
    box = cli.write("box.json", msgspec.to_builtins(full_box()))
    game = Saves(cli.saves).new(
        "tiletum", name=name, seed=seed, position=start, box=box, ask="facts"
    )
    game.next()
    return game


class Case(NamedTuple):
    start: object
    text: str
    shown: str
    logged: list[str] = []
    offered: str | None = None
    """One of the readings that the prompt and the page offer, in place of taking the answer."""


CASES = {
    "good": Case(brass, "a loan of £20 please", "£50", ["loan 20"]),
    "two in a line": Case(brass, "loan 10; loan 20", "£60", ["loan 10", "loan 20"]),
    "one port": Case(brass, "develop a port", "£29", ["develop port"]),
    "ambiguous": Case(brass, "build cotton b", "could"),
    "to confirm": Case(tiletum, "genova 1", "Genova", ["Genova 1"], offered="Genova contract 1"),
    "unknown word": Case(brass, "loan 10 zebra", '"zebra"'),
    "illegal": Case(brass, "build iron manchester", "coal"),
    "illegal second": Case(brass, "loan 10; loan 25", "10, 20, 30"),
    "overlong": Case(brass, "loan" + " " * MAX_LINE + "10", f"at most {MAX_LINE}"),
}
every_front_end = pytest.mark.parametrize("front_end", [Python, Shell, Prompt, Page])


def logged(cli, title):
    rows = cli.session(title).rows()
    return [row.event.words for row in rows if isinstance(row.event, Answered)]


@every_front_end
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_an_answer_has_one_outcome(cli, front_end, case):
    game = case.start(cli)
    is_offered = case.offered and front_end.confirms
    shown = case.offered if is_offered else case.shown
    with ExitStack() as stack:
        assert shown in front_end(cli, game, stack).answer(case.text, shown)
    assert logged(cli, game.title) == ([] if is_offered else case.logged)


def moved(cli, game):
    game.next("pass")
    return ["pass"]


def replaced(cli, game):
    """By another game that has had as many moves."""
    shutil.copyfile(brass(cli, "other", seed=2).path, game.path)
    Saves(cli.saves).use("g")
    return []


@every_front_end
@pytest.mark.parametrize("meanwhile", [moved, replaced])
def test_a_stale_answer_is_refused(cli, front_end, meanwhile):
    game = brass(cli)
    with ExitStack() as stack:
        waiting = front_end(cli, game, stack)
        expected = meanwhile(cli, game)
        assert "moved" in waiting.answer("loan 10", "moved")
    assert logged(cli, "brass") == expected
