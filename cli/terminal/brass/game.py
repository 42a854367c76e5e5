"""The options, commands and examples of Brass."""

from typing import Annotated, Literal

import typer

from cli.terminal import options
from cli.terminal.game import GameTerminal
from events.brass.components import MapName
from mautoma.brass.setup import BrassChoices

Map = Annotated[
    MapName | None,
    typer.Option("--map", case_sensitive=False, show_default=False, help="Standard if absent."),
]
Hand = Annotated[
    Literal["table", "dealt"] | None,
    options.choice("table (usual): you hold real cards. dealt: the program deals them."),
]
OwnMat = Annotated[
    str | None,
    typer.Option(
        metavar="TEXT", help="The Mautoma's stacks that differ, such as 'cotton 1 2 3 3'."
    ),
]


def choices(
    difficulty: options.Level = None,
    cards: options.Cards = None,
    map_name: Map = None,
    hand: Hand = None,
    mat: OwnMat = None,
) -> BrassChoices:
    return BrassChoices(difficulty=difficulty, cards=cards, map=map_name, hand=hand, mat=mat)


_ACTIONS = ("build", "link", "develop", "sell", "loan", "pass")
_FIXES = """
    tile wigan automa coal 2 cubes 1
    tile wigan slot 2 none
    cubes wigan 2
    flip bury        (or unflip)
    link wigan bolton player   (or automa, or none)
    market coal 5
    marker 3         (the distant market's)
    money 17
    income 14        (the space, not the level)
    points automa 20
    mat player cotton 1 3 3 3
"""

TERMINAL = GameTerminal(
    choices,
    commands={verb: f"cli.terminal.brass.actions:{verb}_action" for verb in _ACTIONS},
    examples={
        "new": "--map reduced --difficulty easy",
        "next": "build cotton manch",
        "try": "build cotton manch",
        "fix": _FIXES,
    },
    answer_commands=_ACTIONS,
)
