"""The player's record over all saves."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from events.core import PLAYER
from events.refusal import Refused
from mautoma import games
from mautoma.engine.ruleset import Category
from mautoma.saves.folder import Folder
from mautoma.saves.summary import Outcome, Summary, summarise

RECENT = 10
"""How many of the latest games make the trend."""
_COARSEST_CLOCK = 2 * 10**9
"""In nanoseconds. On some disks, a file changed twice within this keeps its time."""


class Tally(NamedTuple):
    """The games of one title, category and difficulty. Lists are oldest first.

    A resigned game is finished and lost, but has no score and no margin.
    """

    game: str
    kind: Category
    difficulty: str
    games: int
    finished: int
    wins: int
    best: int | None
    mean: float | None
    scores: list[int]
    beat_your_score: bool
    best_margin: int | None
    mean_margin: float | None
    margins: list[int]
    """The player's lead over the best automa. A beat-your-score game has none."""
    trend: float | None
    """Points gained from game to game: the slope of the recent margins, or else of the scores."""


class Counted(NamedTuple):
    """What the record needs of a game. Games of one `kind` make one `Tally`."""

    kind: tuple[str, Category, bool, str]
    outcome: Outcome | None


def counted(summary: Summary) -> Counted:
    category = games.load(summary.title).category(summary.started)
    is_solo = summary.scores.totals.keys() <= {PLAYER}
    return Counted((summary.title, category, is_solo, summary.started.difficulty), summary.outcome)


def record_of(folder: Folder) -> list[Tally]:
    """Tally the saves that open. One that has not changed since the last time is not read again."""
    found, settled = [], time.time_ns() - _COARSEST_CLOCK
    for name in folder.names():
        played_at = folder.played_at(name)
        read = _counted_as_of if played_at < settled else _counted_as_of.__wrapped__
        with suppress(Refused):
            found.append(read(folder.file(name), played_at))
    return tallies(found)


@lru_cache(maxsize=10_000)
def _counted_as_of(path: Path, played_at: int) -> Counted:
    return counted(summarise(path))


def tallies(latest_first: Iterable[Counted]) -> list[Tally]:
    """Count each game once, by its `outcome`."""
    groups = defaultdict(list)
    for kind, outcome in reversed(list(latest_first)):
        groups[kind].append(outcome)
    return [_tally(*kind, group) for kind, group in sorted(groups.items())]


def _tally(
    title: str, category: Category, is_solo: bool, difficulty: str, group: list[Outcome | None]
) -> Tally:
    outcomes = sorted(filter(None, group), key=lambda end: end.at)
    played_out = [outcome.scores for outcome in outcomes if not outcome.scores.resigned]
    points = [scores.totals.get(PLAYER, 0) for scores in played_out]
    margins = [scores.margin for scores in played_out if scores.margin is not None]
    return Tally(
        game=title,
        kind=category,
        difficulty=difficulty,
        games=len(group),
        finished=len(outcomes),
        wins=sum(outcome.scores.is_win for outcome in outcomes),
        best=max(points, default=None),
        mean=_mean(points),
        scores=points,
        beat_your_score=is_solo,
        best_margin=max(margins, default=None),
        mean_margin=_mean(margins),
        margins=margins,
        trend=_slope((margins or points)[-RECENT:]),
    )


def _mean(values: Sequence[int]) -> float | None:
    return round(sum(values) / len(values), 1) if values else None


def _slope(values: Sequence[int]) -> float | None:
    if not values[1:]:
        return None
    from statistics import linear_regression  # slow to load

    return round(linear_regression(range(len(values)), values).slope, 1)
