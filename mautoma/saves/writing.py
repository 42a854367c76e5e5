"""Appending to a save: new events, and moves of a branch's head."""

from collections.abc import Sequence

from events.core import Answered, Event
from events.notices import Notice, notify
from events.rows import HeadAction, HeadMove, Row
from mautoma.saves import names
from mautoma.saves.rows import chained, now
from mautoma.saves.save import Save


def extend(
    save: Save,
    onto: Sequence[Row],
    events: Sequence[Event],
    *,
    interludes: int = 0,
    waiting: bool = False,
    kept: Sequence[int] = (),
    new_branch: str | None = None,
) -> None:
    """Put events after `onto`, a start of the current line, in one transaction."""
    last = onto[-1]
    step = last.step - isinstance(last.event, Answered)
    rows = chained(events, save.log.last_event_id() + 1, last.id, step, interludes)
    line = [*onto, *rows]
    moves = [] if new_branch else _keep_undone_line(save)
    moves.append(
        HeadMove(
            save.head.id + 1 + len(moves),
            new_branch or save.head.branch,
            line[-1].id,
            "branch" if new_branch else "play",
            now(),
            waiting,
            tuple(kept),
        )
    )
    _commit(save, line, rows, moves)


def move_head(
    save: Save,
    action: HeadAction,
    line: Sequence[Row],
    *,
    branch: str | None = None,
    waiting: bool = False,
    kept: Sequence[int] = (),
) -> None:
    name = branch or save.head.branch
    move = HeadMove(save.head.id + 1, name, line[-1].id, action, now(), waiting, tuple(kept))
    _commit(save, line, [], [move])


def _commit(save: Save, line: Sequence[Row], rows: list[Row], moves: list[HeadMove]) -> None:
    state = save.fold(line)
    save.log.append(rows, moves, save.game.codec)
    notify(Notice.SAVED, save.log.path)
    save.head_moves += moves
    save.rows, save.state = list(line), state
    vars(save).pop("remembered", None)


def _keep_undone_line(save: Save) -> list[HeadMove]:
    """New input after an undo ends the chance to redo, so the old line gets a name of its own."""
    branches = save.branches
    undone = branches[save.head.branch].undone
    if not undone:
        return []
    tip = undone[0]
    (row,) = save.log.by_id([tip.event], save.game.codec)
    if row.step - isinstance(row.event, Answered) <= save.state.step:
        return []
    name = next(names.numbered(tip.branch, branches))
    return [HeadMove(save.head.id + 1, name, tip.event, "keep", now(), tip.waiting, tip.kept)]
