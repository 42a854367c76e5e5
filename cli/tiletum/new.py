"""`mautoma tiletum new`."""

from pathlib import Path
from typing import Annotated

import typer

from cli import options
from cli.commands.new import new_game
from cli.run import Run
from cli.tiletum.box_file import BOX_SETTING, DEFAULT_BOX, PRACTICE, open_box
from events.core import Source
from events.tiletum.position import Position
from mautoma.tiletum import setup

Automas = Annotated[int | None, typer.Option(metavar="1|2|3", min=1, max=3, help="One if absent.")]
BeatYourScore = Annotated[
    bool, typer.Option("--beat-your-score", help="Play for a high score; the Mautoma keeps none.")
]
Dice = Annotated[
    Source | None,
    options.choice("seed (usual): the program rolls dice and flips corruption. table: you do."),
]
BoxOption = Annotated[
    str | None,
    typer.Option(
        "--box",
        metavar="FILE|practice",
        help="Your box file (usually box.toml in the saves folder), or a table of stand-ins.",
    ),
]


def new(
    run: Run,
    seed: options.Seed = None,
    difficulty: options.Level = None,
    position: options.PositionFile = None,
    cards: options.Cards = None,
    automas: Automas = None,
    beat_your_score: BeatYourScore = False,
    dice: Dice = None,
    box: BoxOption = None,
) -> None:
    """Start a game, and see how to lay out the table.

    Example:
      mautoma tiletum new --automas 2 --difficulty hard
      mautoma tiletum new --box practice
    """
    chosen = {"difficulty": difficulty, "cards": cards, "automas": automas, "dice": dice}
    chosen |= {"beat_your_score": beat_your_score or None}
    contents = open_box(run, box)
    # The usual box goes by its bare name, so that a saves folder can be moved.
    where = DEFAULT_BOX if box is None else str(Path(box).absolute())
    settings = {BOX_SETTING: "" if (box or "").lower() == PRACTICE else where}
    new_game(
        run, seed, position, Position, lambda s, at: setup.start(s, chosen, contents, at), settings
    )
