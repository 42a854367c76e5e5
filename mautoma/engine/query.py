"""What the rules ask of the player, and the values that answer it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from events.core import Record
from mautoma.engine.codes import QuestionId
from mautoma.engine.refusal import Cause, Illegal

T = TypeVar("T")
Key = tuple[str, str]
"""A query's id and subject."""


class Query(Generic[T]):
    """A question as the rules put it. `mautoma.notation` adds how its answer is typed.

    An answer is a value of the type `kind`. It is logged under the id and the `subject`, so a step
    that asks twice must use two subjects. `options` lists every legal answer, where they are few.
    `check` raises `Illegal` for a bad answer. If it fills in gaps, it returns the whole answer.
    """

    def __init__(
        self,
        name: QuestionId,
        kind: type[T],
        *,
        subject: object = "",
        facts: Mapping[str, object] | None = None,
        options: Sequence[T] | None = None,
        check: Callable[[T], T | None] | None = None,
    ) -> None:
        self.id, self.kind, self.subject, self.facts = name, kind, str(subject), facts or {}
        self.options, self._check = options, check

    @property
    def key(self) -> Key:
        return self.id.value, self.subject

    def checked(self, answer: object) -> T:
        """Return the answer as the rules will use it, or raise `Illegal`."""
        if not isinstance(answer, self.kind):
            raise Illegal(Cause.OTHER_QUESTION, answer=str(answer)[:40])
        if self._check:
            return self._check(answer) or answer
        if self.options is not None and answer not in self.options:
            possible = [getattr(option, "item", option) for option in self.options]
            raise Illegal(Cause.NOT_IN_PILE, word=str(answer)[:20], possible=possible)
        return answer


class Reading(NamedTuple, Generic[T]):
    """An answer that has passed its query's check, with the standard words that the log keeps."""

    meaning: T
    words: str


class FollowUp(NamedTuple, Generic[T]):
    """A question that a front end may ask before it gives an answer. `complete` adds the reply."""

    query: Query[T]
    complete: Callable[[T], object]


class Pick(Record, Generic[T], frozen=True):
    """An answer that names one thing, such as a town or the number on a card."""

    item: T

    def __str__(self) -> str:
        return str(self.item)


def standard_words(answer: object) -> str:
    """Spell an answer for the log: its `str` without commas, or a sequence's items in order."""
    if type(answer) in (tuple, list) and isinstance(answer, Sequence):
        return " ".join(map(standard_words, answer))
    return str(answer).replace(",", "")
