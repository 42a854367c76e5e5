"""A fact that the rules need from the player."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from typing import Any, Generic, TypeVar

from events.core import Card
from mautoma.engine.codes import QuestionId
from mautoma.engine.refusal import BadAnswer, Cause, Unreadable
from mautoma.notation.reading import (
    Reading,
    Rephrase,
    other_readings,
    read_strictly,
    suggested_line,
    understand,
)
from mautoma.notation.shapes import NumberAmong, Numbered, Shape
from mautoma.notation.small_words import CARD_OR_TILE
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words

T = TypeVar("T")
U = TypeVar("U")

Key = tuple[str, str]
"""A question's id and subject."""


class Question(Generic[T]):
    """`mautoma.wording` puts it into words from its `id` and `facts`.

    An answer is kept under the id and the `subject`, so a step that asks twice about different
    things must give them different subjects. `example` is an answer that would be accepted now.
    `default` is the commonest answer, if Enter may give it. `choices` lists every answer, where
    they are few; it comes from the shape unless it is given. `rephrase` and `padding` serve the
    second reading of an answer, which `reading.py` describes.
    """

    def __init__(
        self,
        name: QuestionId,
        shape: Shape[T],
        example: str = "",
        *,
        subject: object = "",
        default: str | None = None,
        choices: Sequence[str] | None = None,
        facts: Mapping[str, object] | None = None,
        rephrase: Rephrase | None = None,
        padding: Sequence[Vocabulary[str]] = (),
    ) -> None:
        self.id, self.subject, self.default = name, str(subject), default
        self.shape: Shape[Any] = shape
        self.choices = shape.choices if choices is None else choices
        self.example = example or default or (self.choices or [""])[0]
        self.facts = facts or {}
        self.rephrase, self.padding = rephrase, padding
        self.read: Callable[[Words], T] = shape.read

    def __repr__(self) -> str:
        return f"<Question {' '.join(self.key).strip()}, such as {self.example!r}>"

    @property
    def key(self) -> Key:
        return self.id.value, self.subject

    def then(self, convert: Callable[[T], U]) -> "Question[U]":
        """The same question, with its answer passed through `convert`, which may refuse it."""
        converted: Question[Any] = copy(self)
        converted.read = lambda words: convert(self.read(words))
        return converted

    def understand(self, text: str) -> Reading[T]:
        """Read a whole answer, or raise `BadAnswer`."""
        try:
            return self._understand(text)
        except BadAnswer as refusal:
            if meant := suggested_line(text, refusal):
                with suppress(BadAnswer):
                    refusal.example = self._understand(meant).words
            raise

    def accepts(self, text: str, *, strictly: bool = False) -> bool:
        try:
            read_strictly(text, self._read_some) if strictly else self._understand(text)
        except BadAnswer:
            return False
        return True

    def other_readings(self, text: str) -> list[str]:
        """The answers that a person could also mean by a line whose meaning is fixed."""
        return other_readings(text, self._read_some, self.rephrase, self.padding)

    def _understand(self, text: str) -> Reading[T]:
        return understand(text, self._read_some, self.rephrase, self.padding)

    def _read_some(self, words: Words) -> T:
        if not words:
            raise Unreadable(Cause.NO_ANSWER)
        return self.read(words)


def numbered(
    name: QuestionId, options: Sequence[T], subject: object, **facts: object
) -> Question[T]:
    """A choice among things that have no short name: the player gives a number."""
    return Question(name, Numbered(options), subject=subject, facts={"options": options, **facts})


def printed_number(
    name: QuestionId, possible: Iterable[Card], subject: object = ""
) -> Question[int]:
    """The number on a card or tile that the player draws from a real pile."""
    return Question(
        name,
        NumberAmong(sorted({int(card) for card in possible})),
        subject=subject,
        padding=[CARD_OR_TILE],
    )
