"""The player's record over all saves."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from events.core import PLAYER
from mautoma import games
from mautoma.engine.ruleset import Category
from mautoma.saves.summary import Summary

RECENT = 10
"""How many of the latest games make the trend."""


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


def tallies(latest_first: Iterable[Summary]) -> list[Tally]:
    """Count each game once, by its `outcome`."""
    groups: dict[tuple[str, Category, bool, str], list[Summary]] = defaultdict(list)
    for summary in reversed(list(latest_first)):
        category = games.load(summary.title).category(summary.started)
        is_solo = summary.scores.totals.keys() <= {PLAYER}
        groups[summary.title, category, is_solo, summary.started.difficulty].append(summary)
    return [_tally(*key, group) for key, group in sorted(groups.items())]


def _tally(
    title: str, category: Category, is_solo: bool, difficulty: str, group: list[Summary]
) -> Tally:
    outcomes = sorted((game.outcome for game in group if game.outcome), key=lambda end: end.at)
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
    from statistics import linear_regression  # slow to load, and only `stats` needs it

    return round(linear_regression(range(len(values)), values).slope, 1) if values[1:] else None
