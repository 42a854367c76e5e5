"""What a save holds: events in a tree, and the moves of each branch's head."""

from typing import Literal

import msgspec

from events.core import Event, Record

MAIN = "main"

HeadAction = Literal[
    "play",
    "ask",
    "undo",
    "redo",
    "branch",
    "switch",
    "keep",
    "amend",
    "delete",
    "restore",
    "forget",
]
"""`keep` names a line that an undo or an amendment left behind. `forget` moves no branch: its
event is a printed fact that the player took back, and that is to be asked for again."""


class Row(msgspec.Struct, frozen=True, gc=False):
    """One event in its place. `step` is the step that it belongs to or, between steps, follows."""

    id: int
    parent: int | None
    step: int
    event: Event
    at: str


class HeadMove(Record, frozen=True):
    """A branch now ends at `event`. The last move of all names the current branch.

    `waiting` says that the next step has put a question. `kept` lists the answers to that step
    which a fix set aside: each is used again if its question comes up.
    """

    id: int
    branch: str
    event: int
    action: HeadAction
    at: str
    waiting: bool = False
    kept: tuple[int, ...] = ()
