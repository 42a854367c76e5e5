"""Many simulated games. Game N of a seed is the same whatever else is played, in any process."""

from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from events.core import Started
from mautoma import games
from mautoma.api import starting
from mautoma.engine import steps
from mautoma.engine.choices import Choices
from mautoma.engine.simulation import Observer, Result, Simulation, Tally, Violation, play_game


def simulation_of(title: str) -> Simulation[Any]:
    return games.TITLES[title].part("mautoma.rules.{}.checks.simulation:SIMULATION", Simulation)


class Plan(NamedTuple):
    """Which games to play. Options that `choices` leave out take each of their values in turn."""

    title: str
    seed: str
    choices: Choices
    checked: bool = True
    observer: Observer | None = None

    def start(self, number: int) -> Started:
        simulation, choices, place = simulation_of(self.title), self.choices, number - 1
        for option, values in (
            {} if getattr(choices, "position", None) else simulation.spread
        ).items():
            if getattr(choices, option) is None:
                place, index = divmod(place, len(values))
                choices = msgspec.structs.replace(choices, **{option: values[index]})
        started: Started = simulation.game.start(f"{self.seed}/{number}", choices, None)
        return started

    def play(self, number: int) -> Result:
        return play_game(
            simulation_of(self.title),
            self.start(number),
            checked=self.checked,
            observer=self.observer,
        )


def make_plan(
    title: str,
    choices: Choices,
    seed: str | None,
    position: Path | None = None,
    *,
    checked: bool = True,
) -> Plan:
    """Refuse options or a position that `new` would refuse, before any game is played."""
    simulation = simulation_of(title)
    choices, seed = simulation.adapted(choices), starting.any_seed(seed)
    with starting.with_position(simulation.game, choices, position) as placed:
        plan = Plan(title, seed, placed, checked)
        steps.set_up(simulation.game, plan.start(1))
    return plan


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
