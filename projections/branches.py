"""The branches of a save, folded from the moves of their heads."""

from collections.abc import Iterable

import msgspec

from events.rows import HeadMove


class Branch(msgspec.Struct):
    """`undone` is where the head stood before each undo that can still be redone, oldest first."""

    head: HeadMove
    undone: list[HeadMove] = []


def fold_branches(moves: Iterable[HeadMove]) -> dict[str, Branch]:
    branches: dict[str, Branch] = {}
    for move in moves:
        branch = branches.setdefault(move.branch, Branch(move))
        if move.action == "undo":
            branch.undone.append(branch.head)
        elif move.action == "redo":
            del branch.undone[-1:]
        elif move.action == "play":
            branch.undone.clear()
        branch.head = move
    return branches
