"""The branches of a save, folded from the moves of their heads."""

from collections.abc import Iterable

import msgspec

from events.rows import HeadMove


class Branch(msgspec.Struct):
    """`undone` is where the head stood before each undo that can still be redone, oldest first."""

    head: HeadMove
    undone: list[HeadMove] = []


def fold_branches(moves: Iterable[HeadMove]) -> dict[str, Branch]:
    """Give the branches that have not been deleted, oldest first."""
    branches: dict[str, Branch] = {}
    for move in moves:
        if move.action == "forget":
            continue
        branch = branches.setdefault(move.branch, Branch(move))
        if move.action == "undo":
            branch.undone.append(branch.head)
        elif move.action == "redo":
            del branch.undone[-1:]
        elif move.action in ("play", "amend"):
            branch.undone.clear()
        elif move.action == "delete":
            del branches[move.branch]
        branch.head = move
    return branches


def deleted_branches(moves: Iterable[HeadMove]) -> list[HeadMove]:
    """Give the last head of each branch that was deleted and not restored, latest first."""
    deleted: list[HeadMove] = []
    for move in moves:
        if move.action == "delete":
            deleted.insert(0, move)
        elif move.action == "restore":
            restored = next((head for head in deleted if head.event == move.event), None)
            deleted = [head for head in deleted if head is not restored]
    return deleted
