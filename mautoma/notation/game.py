"""What a game adds to the notation."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any, Generic, NamedTuple

from events.refusal import Refused
from mautoma import games
from mautoma.engine.query import Query, Reading
from mautoma.engine.refusal import Cause
from mautoma.engine.steps import Fix
from mautoma.engine.turn import Player, Turn
from mautoma.notation.question import Question
from mautoma.notation.reading import Reader
from mautoma.notation.shapes import Form
from mautoma.notation.words import Words
from projections.state import S


class GameNotation(NamedTuple, Generic[S]):
    """`mautoma/notation/NAME/game.py` has one, as `NOTATION`."""

    question: Callable[[Query[Any], S], Question[Any]]
    """Says how the answer to a query is typed, given the state as it is asked."""
    read_fix: Callable[[Words, S], Fix[S]]
    fix_subjects: Sequence[str]
    words: Callable[[S | None], list[str]]
    """Single words for Tab to offer, towns among them."""
    example: Callable[[Question[Any], S], str] = lambda question, state: question.example
    """An accepted answer that shows how one is written."""
    fix_example: Callable[[str], str | None] = lambda text: None
    """A fix of the kind that some refused words were meant to be, if they show which."""

    def player(self, answer: object) -> Player:
        """Make a player who gives this answer, in words or as a value."""
        return lambda query, state: self.question(query, state).understand(answer)

    def fix(self, text: str, state: S) -> Reading[Fix[S]]:
        """Read a fix, and check it by trying it on a copy of the state."""
        if state.over:
            raise Refused(Cause.GAME_OVER)

        def tried(fix: Fix[S]) -> Fix[S]:
            fix(Turn(deepcopy(state)))
            return fix

        try:
            return Reader(Form(lambda words: self.read_fix(words, state)), tried).understand(text)
        except Refused as refusal:
            if refusal.code != Cause.TOO_LONG and (example := self.fix_example(text)):
                refusal.example = refusal.example or f"fix {example}"
            raise


def notation_for(title: str) -> GameNotation[Any]:
    return games.TITLES[title].part("mautoma.notation.{}.game:NOTATION", GameNotation)
