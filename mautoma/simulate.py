"""Many simulated games. Game N of a seed is the same whatever else is played, in any process."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from typing import Any, NamedTuple

import msgspec

from events.core import Record, Started
from mautoma.engine.simulation import Result, Simulation, Tally, Violation, play_game


class Plan(NamedTuple):
    """In `chosen`, None is an option that the player did not name."""

    title: str
    seed: str
    chosen: Mapping[str, object]
    position: Record | None = None
    checked: bool = True

    @property
    def simulation(self) -> Simulation[Any]:
        found: Simulation[Any] = import_module(f"mautoma.{self.title}.simulation").SIMULATION
        return found

    def start(self, number: int) -> Started:
        chosen, place = dict(self.chosen), number - 1
        for option, values in ({} if self.position else self.simulation.spread).items():
            if chosen.get(option) is None:
                place, index = divmod(place, len(values))
                chosen[option] = values[index]
        return self.simulation.start(f"{self.seed}/{number}", chosen, self.position)

    def play(self, number: int) -> Result:
        return play_game(self.simulation, self.start(number), checked=self.checked)


class Findings(msgspec.Struct):
    games: int = 0
    points: dict[str, list[int]] = {}
    """Each automa's final score, by difficulty."""
    tally: Tally = msgspec.field(default_factory=Counter)
    violations: dict[int, Violation] = {}

    def add(self, number: int, result: Result) -> None:
        self.games += 1
        if result.automa_points:
            self.points.setdefault(result.difficulty, []).extend(result.automa_points)
        self.tally.update(result.tally)
        if result.violation:
            self.violations[number] = result.violation


def play_all(plan: Plan, numbers: range, jobs: int) -> Iterator[tuple[int, Result]]:
    if jobs == 1:
        yield from zip(numbers, map(plan.play, numbers), strict=True)
        return
    pool = ProcessPoolExecutor(min(jobs, len(numbers)), mp_context=get_context("spawn"))
    try:
        yield from zip(numbers, pool.map(plan.play, numbers, chunksize=8), strict=True)
    finally:
        pool.shutdown(cancel_futures=True)


def mean(points: Iterable[int]) -> float | None:
    values = list(points)
    return round(sum(values) / len(values), 2) if values else None
