"""`mautoma brass new`."""

from typing import Annotated, Literal

import typer

from cli import options
from cli.commands.new import new_game
from cli.run import Run
from events.brass.components import MapName
from events.brass.position import Position
from mautoma.brass import setup
from mautoma.engine.refusal import suggesting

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


def new(
    run: Run,
    seed: options.Seed = None,
    difficulty: options.Level = None,
    position: options.PositionFile = None,
    cards: options.Cards = None,
    map_name: Map = None,
    hand: Hand = None,
    mat: OwnMat = None,
) -> None:
    """Start a game, and see how to lay out the table.

    Example:
      mautoma brass new --map reduced --difficulty easy
    """
    chosen = chosen_options(difficulty=difficulty, cards=cards, map=map_name, hand=hand, mat=mat)
    new_game(run, seed, position, Position, lambda seed, at: setup.start(seed, chosen, at))


def chosen_options(**typed: str | None) -> dict[str, object]:
    with suggesting("--mat 'cotton 1 2 3 3 shipyard 0 2 2'"):
        mat = typed["mat"]
        return {**typed, "mat": None if mat is None else setup.read_mat(mat)}
