"""What a game adds to the page."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from mautoma import Question, Session, games


class OwnControls(NamedTuple):
    """A game's own controls for a question, and the spots of its board that may be tapped."""

    html: Markup
    targets: Collection[str]


class Option(NamedTuple):
    """An option of `new`. Its usual value comes first, under "" as it need not be named."""

    label: str
    values: Mapping[str, str] = {}
    hint: str = ""
    takes_several: bool = False


class GamePage(NamedTuple):
    """`cli/web/NAME/game.py` has one, as `PAGE`."""

    controls: Callable[[Session, Question[Any]], OwnControls | None]
    """None leaves the question to the controls that come from its shape."""
    sheet: Callable[[Session, Question[Any], str], Markup | None]
    """What opens when a spot or a control is picked; None if it names nothing."""
    options: Mapping[str, Option]
    field_labels: Mapping[str, str] = {}
    has_typing_notes: Callable[[Question[Any]], bool] = lambda question: False
    """Whether a question's notes only say how to type an answer, so that the page omits them."""


def page_for(title: str) -> GamePage:
    return games.TITLES[title].part("cli.web.play.{}.game:PAGE", GamePage)
