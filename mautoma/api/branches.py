"""The tree of a game's branches."""

from collections.abc import Iterator
from typing import NamedTuple

from mautoma.saves.save import Save
from mautoma.saves.summary import summarise
from projections.scores import Scores


class Branch(NamedTuple):
    """`parent` is the older branch with which it shares most steps, and `fork` how many."""

    name: str
    step: int
    scores: Scores
    parent: str | None
    fork: int
    is_current: bool
    can_redo: bool


def branches_of(save: Save) -> Iterator[Branch]:
    """Oldest first, so that a parent comes before its children."""
    older: dict[str, set[int]] = {}
    for name, branch in save.branches.items():
        summary = summarise(save.log, branch.head)
        shared = {other: len(ends.intersection(summary.step_ends)) for other, ends in older.items()}
        parent = max(shared, key=shared.__getitem__, default=None)
        older[name] = set(summary.step_ends)
        yield Branch(
            name,
            summary.step,
            summary.scores,
            parent,
            fork=shared[parent] if parent else 0,
            is_current=name == save.head.branch,
            can_redo=bool(branch.undone),
        )
