"""What a command returns. A presenter prints it as text, or reports it as JSON."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from events.core import Event
from mautoma import Question
from projections.state import State

if TYPE_CHECKING:
    from cli.terminal.context import Context

DONE, REFUSED, WRONG_USAGE, WAITING, OUR_BUG = range(5)


class Waiting(NamedTuple):
    question: Question[Any] | None = None
    pending: Sequence[Event] = ()


class Report(NamedTuple):
    """A reply's part of the JSON object. The presenter adds the fields that every game has."""

    fields: Mapping[str, object] = {}
    events: Sequence[Event] = ()
    state: State | None = None
    """The moment shown, if it is not the present."""
    waiting: Waiting | None = None
    """What is asked, if it is not the question of the game's open step."""


class Reply(msgspec.Struct):
    """A subclass holds the values that a command found, and knows both ways to show them."""

    @property
    def exit_code(self) -> int:
        return DONE

    def print(self, context: "Context") -> None:
        """Write it for a person."""

    def report(self, context: "Context") -> Report:
        """Give it for a program."""
        return Report()
