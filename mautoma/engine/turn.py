"""The context in which a step runs: it may emit events, draw from the seed and ask the player."""

from collections.abc import Callable, Iterable, Sequence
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
from mautoma.engine.codes import RuleName, ScoreReason
from mautoma.engine.ladder import Ladder
from mautoma.notation.question import Key, Question
from projections.state import S

T = TypeVar("T")
C = TypeVar("C", bound=Card)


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
        self.answers: dict[Key, Answered] = {}
        self.questions: list[Question[Any]] = []
        """Those that were given an answer, good or bad."""
        self.pauses: list[int] = []
        """How many events the step had emitted at each of its questions."""
        self._oracle = oracle

    def emit(self, event: Event) -> None:
        self.state.apply(event)
        self.events.append(event)

    def count(self, kind: type[Event]) -> int:
        """How many such events the step has had: a subject for a question that may come again."""
        return sum(isinstance(event, kind) for event in self.events)

    def ask(self, question: Question[T]) -> T:
        if question.key in self.answers:
            return question.understand(self.answers[question.key].words).meaning
        self.pauses.append(len(self.events))
        text = self._oracle(question)
        if text is None:
            raise Waiting(question)
        self.questions.append(question)
        meaning, spoken = question.understand(text)
        self.answers[question.key] = Answered(*question.key, spoken)
        return meaning

    def decide(self, ladder: Ladder[T], options: Sequence[T]) -> T:
        chosen, record = ladder.decide(options)
        self.emit(record)
        return chosen

    def ruling(self, name: RuleName) -> None:
        self.emit(RulingApplied(name.value))

    def score(self, seat: str, points: int, reason: ScoreReason, *terms: int) -> None:
        """A score never drops below 0."""
        points = max(points, -self.state.scores.totals.get(seat, 0))
        self.emit(PointsScored(seat, points, reason.value, terms))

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
