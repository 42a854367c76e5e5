"""Measures `hint` and `review` as whole processes, on games of the coach's own."""

import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from mautoma import Saves
from scripts.benchmark.timing import MAUTOMA, Figure, Job, baseline_job, percentile, run_job

GAMES = 2


def measure_coach(root: Path) -> Iterator[Figure]:
    """Time a hint at every question, and a review of each game, with baselines in between."""
    baselines, hints, reviews = list[float](), list[float](), list[float]()
    where = ["--saves", str(root), "--name", "game"]
    for number in range(GAMES):
        game = Saves(root / "coached").new("brass", seed=f"benchmark-{number}", hand="dealt")
        while not game.over:
            save = Path(shutil.copy(game.path, root / "before-hint"))
            hints.append(run_job(root, Job([MAUTOMA, "brass", "hint", *where], save)))
            baselines.append(run_job(root, baseline_job(root)))
            game.next(game.hint()[0].move)
        reviews.append(run_job(root, Job([MAUTOMA, "brass", "review", *where], game.path)))
    base = statistics.median(baselines)
    yield Figure("`brass hint`, 90th percentile", percentile(hints, 90) / base, 3)
    yield Figure("`brass review` of a whole game, with par, the slowest", max(reviews) / base, 80)
