"""Queries that carry their own reader, for the rules of Tiletum that still read words."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any, TypeVar, cast

from mautoma.engine.codes import QuestionId
from mautoma.engine.query import Query, Reading
from mautoma.engine.refusal import BadAnswer
from mautoma.notation import question
from mautoma.notation.shapes import NumberAmong, Shape
from mautoma.notation.small_words import CARD_OR_TILE
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words

T = TypeVar("T")
U = TypeVar("U")
Rephrase = Callable[[Words], Sequence[str]]


class Question(question.Question[T], Query[T]):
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
        Query.__init__(self, name, cast("Any", object), subject=subject, facts=facts)
        shape = _rephrased(shape, rephrase) if rephrase else shape
        super().__init__(self, shape, example, default=default, choices=choices, padding=padding)
        self.rephrase = rephrase

    @property
    def key(self) -> tuple[str, str]:
        return self.id.value, self.subject

    def read(self, words: Words) -> T:
        return self.checked(self.shape.read(words))

    def then(self, convert: Callable[[T], U]) -> "Question[U]":
        converted: Any = self
        first = self._check or (lambda value: value)
        converted._check = lambda value: convert(first(value))
        return cast("Question[U]", converted)


def _rephrased(shape: Shape[T], rephrase: Rephrase) -> Shape[T]:
    def readings(words: Words) -> list[Reading[T]]:
        if not words.is_loose:
            return shape.readings(words)
        found, refusals, candidates = [], [], rephrase(words)
        words.end()
        for line in map(Words, candidates):
            try:
                reading = shape.readings(line)
                line.end()
                found += reading
            except BadAnswer as refusal:
                refusals.append(refusal)
        if refusals and not found:
            raise refusals[0]
        return found

    twin: Any = copy(shape)
    twin.readings = readings
    return cast("Shape[T]", twin)


def printed_number(
    name: QuestionId, possible: Sequence[Any], subject: object = ""
) -> Question[int]:
    shape = NumberAmong(sorted({int(card) for card in possible}))
    return Question(name, shape, subject=subject, padding=[CARD_OR_TILE])


def question_for(query: Query[Any], state: object) -> question.Question[Any]:
    assert isinstance(query, Question)
    return query
