"""A game's current branch in brief, read without folding its board: for lists of games."""

from typing import NamedTuple

from events.core import GameEnded, PointsScored, Started, StepEnded
from events.log import Log, LogError, Trouble
from events.refusal import Refused
from events.rows import HeadMove
from mautoma import games
from mautoma.saves.folder import Folder, title_of
from projections.scores import Scores, fold_scores


class Summary(NamedTuple):
    name: str
    title: str
    started: Started
    head: HeadMove
    step: int
    scores: Scores


def summarise(log: Log) -> Summary:
    rules = games.load(title_of(log))
    heads = log.head_moves(last=1)
    kinds = (rules.event_module.GameStarted, StepEnded, PointsScored, GameEnded)
    types = [kind.type_name() for kind in kinds]
    rows = [row for move in heads for row in log.rows_to(move.event, rules.codec, types)]
    if not rows or not isinstance(rows[0].event, Started):
        raise LogError(Trouble.DAMAGED, log.path, "the game has no start")
    step = sum(isinstance(row.event, StepEnded) for row in rows)
    scores = fold_scores(row.event for row in rows)
    return Summary(log.path.stem, rules.name, rows[0].event, heads[0], step, scores)


def summarise_all(folder: Folder) -> tuple[list[Summary], dict[str, Refused]]:
    """Every save that opens, and what is wrong with each of the others."""
    summaries = []
    broken: dict[str, Refused] = {}
    for name in folder.names():
        try:
            with Log(folder.file(name)).snapshot() as log:
                summaries.append(summarise(log))
        except Refused as error:
            broken[name] = error
    return summaries, broken
