"""A game's board as SVG."""

from collections.abc import Sequence
from types import FunctionType

from markupsafe import Markup

from events.core import Event
from mautoma import games
from projections.state import State


def svg_board(title: str, state: State, last_move: Sequence[Event]) -> Markup:
    drawing: Markup = games.TITLES[title].part("cli.wording.{}.svg_board:drawing", FunctionType)(
        state, last_move
    )
    return drawing
