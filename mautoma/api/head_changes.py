"""Comparing a save before and after its head has moved, to say what changes on the table."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from events.core import Answered, Event
from mautoma.api.results import HeadChange, HeadChangeKind, whole_steps
from mautoma.api.timeline import open_step, table
from mautoma.saves import history
from mautoma.saves.save import Save


def moved(
    save: Save, kind: HeadChangeKind, move: Callable[..., list[Event] | None], *arguments: object
) -> HeadChange[Any]:
    """Call `move` with the save and the arguments, as one commit, and say what that changed."""
    with save.change():
        old = save.scratch()
        appended = move(save, *arguments) or []
        return between(old, save, kind)._replace(events=appended)


def recent(save: Save) -> list[HeadChange[Any]]:
    """Rebuild the latest changes from the log. See `Session.recent_head_changes`."""
    action, starts = history.latest_run(save.head_moves)
    kind = action if action in ("undo", "redo") else "switch"
    changes = [between(Save(save.log, moves), save, kind) for moves in starts]
    return [net(save, change) for change in changes] if action == "amend" else changes


def between(old: Save, new: Save, kind: HeadChangeKind) -> HeadChange[Any]:
    """Compare two moments of one game, from the point at which their lines part."""
    shared = sum(was.id == now.id for was, now in zip(old.rows, new.rows, strict=False))
    undone, redone = ([row.event for row in save.rows[shared:]] for save in (old, new))
    fork = new.fold(new.rows[:shared])
    steps = list(whole_steps(fork, undone or redone))
    was, now = (_moves_after(save, fork.step) for save in (old, new))
    return HeadChange(kind, table(old), table(new), undone, redone, steps, (), was, now)


def net(save: Save, change: HeadChange[Any]) -> HeadChange[Any]:
    """Leave out what both lines did, so that nothing is put back only to be taken again.

    A printed fact of the old line is left out too: it has been replaced, and not taken back.
    """
    undone = _without(change.undone, change.redone)
    return change._replace(
        undone=[event for event in undone if not isinstance(event, save.rules.remembered)],
        redone=_without(change.redone, change.undone),
        old_moves=_without(change.old_moves, change.new_moves),
        new_moves=_without(change.new_moves, change.old_moves),
    )


def _moves_after(save: Save, step: int) -> list[Event]:
    logged = (row.event for row in save.rows if row.step > step)
    pending = still_open.events if (still_open := open_step(save)) else ()
    return [*(event for event in logged if not isinstance(event, Answered)), *pending]


def _without(events: Sequence[Event], others: Sequence[Event]) -> list[Event]:
    """Take `others` from `events`, each as often as it occurs."""
    spare, left = Counter(map(msgspec.json.encode, others)), []
    for event in events:
        spare[key := msgspec.json.encode(event)] -= 1
        if spare[key] < 0:
            left.append(event)
    return left
