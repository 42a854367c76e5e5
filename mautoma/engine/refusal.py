"""The causes of refusal that every game shares, and the three ways in which an answer fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from events.refusal import RefusalCode, Refused

if TYPE_CHECKING:
    from mautoma.notation.question import Question


class BadAnswer(Refused):
    """Something typed that cannot be taken. `question` is what it was meant to answer, if any."""

    question: "Question[Any] | None" = None


class Unreadable(BadAnswer):
    """The words mean nothing here."""


class Ambiguous(BadAnswer):
    """The words could mean several things, and nothing is guessed."""


class Illegal(BadAnswer):
    """The words are clear, but the rules or the table do not allow it."""


@contextmanager
def suggesting(example: str) -> Iterator[None]:
    """Give this example to whatever is refused inside, unless it has one."""
    try:
        yield
    except Refused as refusal:
        refusal.example = refusal.example or example
        raise


class Cause(RefusalCode):
    """Why words or a command were refused. Each game adds its own `Breach`."""

    NO_ANSWER = "no-answer"
    MISSPELT = "misspelt"
    UNKNOWN_WORD = "unknown-word"
    AMBIGUOUS = "ambiguous"
    TWO_READINGS = "two-readings"
    ONE_AT_A_TIME = "one-at-a-time"
    MISSING_WORD = "missing-word"
    EXTRA_WORD = "extra-word"
    NAMED_TWICE = "named-twice"
    WRONG_COUNT = "wrong-count"
    MISSING_NUMBER = "missing-number"
    OUT_OF_RANGE = "out-of-range"
    NOT_IN_PILE = "not-in-pile"
    NO_DEFAULT = "no-default"
    NOT_YOUR_TURN = "not-your-turn"
    NO_SUCH_GAME = "no-such-game"
    NO_GAME = "no-game"
    BAD_SEED = "bad-seed"
    GAME_OVER = "game-over"
    NO_QUESTION = "no-question"
    NOT_ASKED_YET = "not-asked-yet"
    QUESTION_OPEN = "question-open"
    NO_SUCH_STEP = "no-such-step"
    NOTHING_TO_UNDO = "nothing-to-undo"
    UNDO_TOO_FAR = "undo-too-far"
    NOTHING_TO_REDO = "nothing-to-redo"
    NOTHING_TO_RETRACT = "nothing-to-retract"
    NO_SUCH_BRANCH = "no-such-branch"
    BRANCH_TAKEN = "branch-taken"
