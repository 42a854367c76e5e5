"""The context in which a step runs: it may emit events, draw from the seed and ask the player."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from events.core import (
    Answered,
    Card,
    Event,
    PileShuffled,
    PileStacked,
    PointsScored,
    Rolled,
    RulingApplied,
)
from mautoma.engine.chance import Chance
from mautoma.engine.ladder import Ladder
from mautoma.engine.refusal import Refused
from mautoma.engine.words import Words
from projections.state import S

T = TypeVar("T")
C = TypeVar("C", bound=Card)


class Question(Generic[T]):
    """A fact that the rules need. `cli` words it from its id and facts.

    An answer is kept under the id and the subject, so a step that asks twice about different
    things must give them different subjects. `example` is an answer that would be accepted now.
    """

    def __init__(
        self,
        name: str,
        read: Callable[[Words], T],
        example: str = "",
        *,
        subject: object = "",
        choices: Sequence[str] | None = None,
        facts: Mapping[str, object] | None = None,
    ) -> None:
        self.id, self.subject, self.read, self.choices = name, str(subject), read, choices
        self.example = example or (choices or [""])[0]
        self.facts = facts or {}

    @property
    def key(self) -> tuple[str, str]:
        return self.id, self.subject

    def understand(self, text: str) -> tuple[T, str]:
        """What an answer means, and its standard spelling."""
        words = Words(text)
        if not words:
            raise Refused("no-answer")
        meaning = self.read(words)
        words.end()
        return meaning, words.spoken


def numbered(name: str, options: Sequence[T], subject: object, **facts: object) -> Question[T]:
    """A choice among things that have no short name: the player gives a number."""
    return Question(
        name,
        lambda words: options[words.number(1, len(options)) - 1],
        subject=subject,
        choices=[str(number) for number in range(1, len(options) + 1)],
        facts={"options": options, **facts},
    )


def printed_number(name: str, possible: Iterable[Card], subject: object = "") -> Question[int]:
    """The number on a card or tile that the player draws from a real pile."""
    numbers = sorted({int(card) for card in possible})

    def read(words: Words) -> int:
        if not words.at_number() or (number := words.number(-(10**9), 10**9)) not in numbers:
            raise Refused("not-in-pile", word=words.text[:20], possible=numbers)
        return number

    return Question(name, read, subject=subject, choices=list(map(str, numbers)))


class Waiting(Exception):
    """The step cannot go on without an answer. It will run again from its start."""

    def __init__(self, question: Question[Any]) -> None:
        super().__init__(question.id)
        self.question = question


Oracle = Callable[[Question[Any]], str | None]
"""Gives the answer to a question, or None if there is none yet."""


class Turn(Generic[S]):
    def __init__(self, state: S, oracle: Oracle = lambda question: None) -> None:
        self.state = state
        self.events: list[Event] = []
        self.answers: dict[tuple[str, str], Answered] = {}
        self.asked: Question[Any] | None = None
        self._oracle = oracle

    def emit(self, event: Event) -> None:
        self.state.apply(event)
        self.events.append(event)

    def count(self, kind: type[Event]) -> int:
        """How many such events the step has had: a subject for a question that may come again."""
        return sum(isinstance(event, kind) for event in self.events)

    def ask(self, question: Question[T]) -> T:
        if question.key in self.answers:
            return question.understand(self.answers[question.key].words)[0]
        text = self._oracle(question)
        if text is None:
            raise Waiting(question)
        self.asked = question
        meaning, spoken = question.understand(text)
        self.answers[question.key] = Answered(question.id, question.subject, spoken)
        return meaning

    def decide(self, ladder: Ladder[T], options: Sequence[T]) -> T:
        chosen, record = ladder.decide(options)
        self.emit(record)
        return chosen

    def ruling(self, name: str) -> None:
        self.emit(RulingApplied(name))

    def score(self, seat: str, points: int, reason: str, *terms: int) -> None:
        """A score never drops below 0."""
        points = max(points, -self.state.scores.totals.get(seat, 0))
        self.emit(PointsScored(seat, points, reason, terms))

    def roll(self, stream: str, draw: Callable[[Chance], Iterable[C]]) -> tuple[C, ...]:
        results = tuple(draw(self._chance(stream)))
        self.emit(Rolled(stream, results))
        return results

    def shuffle(
        self,
        pile: str,
        arrange: Callable[[Chance], Iterable[Sequence[Card]]],
        discards: Iterable[Card] = (),
    ) -> None:
        """`arrange` gives the pile's layers, top first."""
        layers = [layer for layer in arrange(self._chance(pile)) if layer]
        cards = tuple(card for layer in layers for card in layer)
        self.emit(PileShuffled(pile, cards, tuple(map(len, layers)), tuple(discards)))

    def shuffle_all(self, pile: str, cards: Iterable[Card], discards: Iterable[Card] = ()) -> None:
        self.shuffle(pile, lambda chance: [chance.shuffled(sorted(cards, key=str))], discards)

    def stack(
        self,
        pile: str,
        cards: Sequence[Card],
        discards: Iterable[Card] = (),
        layers: Sequence[int] = (),
    ) -> None:
        sizes = tuple(layers) or ((len(cards),) if cards else ())
        self.emit(PileStacked(pile, tuple(cards), sizes, tuple(discards)))

    def _chance(self, stream: str) -> Chance:
        return Chance(self.state.seed, stream, self.state.draws.get(stream, 0))
