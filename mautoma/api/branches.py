"""The tree of a game's branches."""

from collections.abc import Iterator
from typing import NamedTuple

from mautoma.saves.branch_tree import forks
from mautoma.saves.save import Save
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
    branches = save.branches
    for fork in forks(save):
        is_current, can_redo = fork.name == save.head.branch, bool(branches[fork.name].undone)
        yield Branch(*fork, is_current, can_redo)
