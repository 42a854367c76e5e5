"""A game's board, drawn in SVG and HTML."""

from collections.abc import Collection, Sequence
from types import FunctionType

from markupsafe import Markup

from cli.pictures.templates import render
from mautoma import Event, State, games
from mautoma.wording.changes import table_in_words


def svg_board(
    title: str, state: State, last_move: Sequence[Event], targets: Collection[str] = ()
) -> Markup:
    """The drawing, then all of it in words. `targets` are the spots that may be tapped."""
    draw = games.TITLES[title].part("cli.pictures.{}.board:drawing", FunctionType)
    in_words = render("pictures/in_words.html", pieces=table_in_words(title, state))
    return Markup("\n").join([draw(state, last_move, targets), in_words])
