"""Tiebreaks as data. The function that decides also writes the record that `why` prints."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from events.core import Cut, Decided
from mautoma.engine.codes import RuleName

T = TypeVar("T")


class Least(Generic[T]):
    """A rung that keeps the options with the lowest value. `source` is its rule or ruling."""

    def __init__(self, name: RuleName, source: str, value: Callable[[T], Any]) -> None:
        self.name, self.source, self.value = name, source, value

    def best(self, values: list[Any]) -> Any:
        return min(values)


class Most(Least[T]):
    """A rung that keeps the options with the highest value."""

    def best(self, values: list[Any]) -> Any:
        return max(values)


class Prefer(Most[T]):
    """Keeps the options that pass a test. If none passes, it drops none."""


class Ladder(Generic[T]):
    """A tiebreak: each rung drops options until one is left. `label` names one for the log."""

    def __init__(self, name: RuleName, label: Callable[[T], str], *rungs: Least[T]) -> None:
        self.name, self.label, self.rungs = name, label, rungs

    def choose(self, options: Sequence[T]) -> T:
        return self._climb(options)[0]

    def decide(self, options: Sequence[T]) -> tuple[T, Decided]:
        chosen, dropped = self._climb(options)
        cuts = tuple(
            Cut(rung.name.value, rung.source, tuple(map(self.label, out))) for rung, out in dropped
        )
        return chosen, Decided(
            self.name.value, tuple(map(self.label, options)), cuts, self.label(chosen)
        )

    def _climb(self, options: Sequence[T]) -> tuple[T, list[tuple[Least[T], list[T]]]]:
        left = list(options)
        dropped = []
        for rung in self.rungs:
            if len(left) == 1:
                break
            values = [rung.value(option) for option in left]
            best = rung.best(values)
            dropped.append((rung, [o for o, v in zip(left, values, strict=True) if v != best]))
            left = [o for o, v in zip(left, values, strict=True) if v == best]
        (chosen,) = left
        return chosen, dropped
