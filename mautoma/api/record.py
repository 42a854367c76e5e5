"""The player's record over all saves."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from events.core import PLAYER
from mautoma import games
from mautoma.engine.ruleset import Category
from mautoma.saves.summary import Summary


class Tally(NamedTuple):
    """The games of one title, category and difficulty. `scores` are oldest first."""

    game: str
    kind: Category
    difficulty: str
    games: int
    finished: int
    wins: int
    best: int | None
    mean: float | None
    scores: list[int]


def tallies(latest_first: Iterable[Summary]) -> list[Tally]:
    """Each game counts once, by its current branch."""
    groups: dict[tuple[str, Category, str], list[Summary]] = defaultdict(list)
    for summary in reversed(list(latest_first)):
        category = games.load(summary.title).category(summary.started)
        groups[summary.title, category, summary.started.difficulty].append(summary)
    return [_tally(*key, group) for key, group in sorted(groups.items())]


def _tally(title: str, category: Category, difficulty: str, group: list[Summary]) -> Tally:
    finished = [summary.scores for summary in group if summary.scores.verdict]
    points = [scores.totals.get(PLAYER, 0) for scores in finished]
    mean = round(sum(points) / len(points), 1) if points else None
    wins, best = sum(scores.is_win for scores in finished), max(points, default=None)
    return Tally(title, category, difficulty, len(group), len(points), wins, best, mean, points)
