"""Undo, redo and branches. Each appends a move of a head; nothing is ever deleted."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from msgspec.structs import replace

from events.core import Answered, Event, Fixed, Input
from events.refusal import Refused
from events.rows import HeadAction, HeadMove
from mautoma.engine import steps
from mautoma.engine.refusal import Cause, Illegal
from mautoma.options.game import seed_text
from mautoma.saves import names
from mautoma.saves.codes import Obstacle
from mautoma.saves.save import Save
from projections.branches import deleted_branches

_OF_OTHER_LINES = ("keep", "delete", "restore", "forget")


def undo(save: Save) -> None:
    """Drop the open step's answers, or go back to before the player's last report or fix."""
    if save.state.scores.resigned:
        _undo_resignation(save)
    elif save.open_answers or save.head.kept:
        save.move_head("undo", save.through(save.state.step), waiting=save.head.waiting)
    else:
        own = [step.number for step in save.steps if step.kind in ("player", "fix")]
        undo_to(save, own[-1] - 1 if own else 1)


def undo_steps(save: Save, count: int) -> None:
    if count < 1:
        raise Illegal(Cause.OUT_OF_RANGE, number=count, low=1, high=max(save.state.step - 1, 1))
    if count >= save.state.step > 1:
        raise Refused(Cause.UNDO_TOO_FAR, count=count, most=save.state.step - 1)
    undo_to(save, max(save.state.step - count, 1))


def undo_to(save: Save, step: int) -> None:
    line = save.through(step)
    if len(line) == len(save.rows) and not (save.head.waiting or save.head.kept):
        raise Refused(Cause.NOTHING_TO_UNDO, step=step)
    save.move_head("undo", line)


def retract(save: Save) -> None:
    """Take back the last answer alone, and whatever followed from it."""
    if save.state.scores.resigned:
        _undo_resignation(save)
        return
    inputs = (i for i, row in enumerate(save.rows) if isinstance(row.event, Answered | Fixed))
    last = max(inputs, default=None)
    if last is None:
        raise Refused(Cause.NOTHING_TO_RETRACT)
    waiting = isinstance(save.rows[last].event, Answered)
    save.move_head("undo", save.rows[:last], waiting=waiting)


def forgetting(save: Save, take_back: Callable[[Save], None]) -> None:
    """Take something back, and forget the printed facts that its answers gave.

    Printed facts otherwise hold on every line, so their questions would not be asked again.
    """
    trial = save.scratch()
    take_back(trial)
    for row in save.rows[len(trial.rows) :]:
        if isinstance(row.event, save.rules.remembered) and not isinstance(row.event, Input):
            save.note_move("forget", HeadMove(0, save.head.branch, row.id, "forget", row.at))
    _return_to(save, "undo", trial.head)


def redo(save: Save) -> None:
    undone = save.branches[save.head.branch].undone
    if not undone:
        raise Refused(Cause.NOTHING_TO_REDO)
    _return_to(save, "redo", undone[-1])


def switch(save: Save, typed: str) -> None:
    _return_to(save, "switch", _head_of(save, typed))


def delete_branch(save: Save, typed: str) -> str:
    """Take a side line out of the tree, and return its name. Its events stay in the log."""
    current, head = save.head, _head_of(save, typed)
    if head.branch == current.branch:
        raise Refused(Obstacle.BRANCH_IS_CURRENT, name=head.branch)
    save.note_move("delete", head)
    save.note_move("switch", current)
    return head.branch


def restore_branch(save: Save, typed: str) -> str:
    """Bring a deleted line back, and return its name, which is numbered if it has been taken."""
    current, deleted = save.head, deleted_branches(save.head_moves)
    name = names.find(names.branch_name(typed), [head.branch for head in deleted])
    if name is None:
        raise Refused(Obstacle.NO_SUCH_DELETED_BRANCH, name=typed)
    free = names.free(name, save.branches)
    save.note_move("restore", next(head for head in deleted if head.branch == name), branch=free)
    save.note_move("switch", current)
    return free


def branch(save: Save, typed: str, at: int | None, seed: str | None) -> list[Event]:
    """Start a line just after a step, and move to it. Return the events of the reseed, if any."""
    name = names.branch_name(typed)
    if names.find(name, save.branches):
        raise Refused(Cause.BRANCH_TAKEN, name=name)
    step = save.state.step if at is None else at
    onto = save.through(step)
    if seed is not None:
        state = deepcopy(save.state_at(step))
        events = steps.reseed(save.rules, state, seed_text(seed))
        save.extend(onto, events, state, interludes=len(events), new_branch=name)
        return events
    if at is None:
        head = save.head
        save.move_head("branch", save.rows, branch=name, waiting=head.waiting, kept=head.kept)
    else:
        save.move_head("branch", onto, branch=name)
    return []


def latest_run(moves: Sequence[HeadMove]) -> tuple[HeadAction, list[int]]:
    """Find the last action on the current head, and where its run and its own move began.

    Each place is the count of the moves before it. There are none if the action was to play.
    """
    own = [n for n, move in enumerate(moves) if move.action not in _OF_OTHER_LINES]
    action, first = moves[-1].action, len(own) - 1
    while action in ("undo", "redo") and first and moves[own[first - 1]].action == action:
        first -= 1
    if action in ("play", "ask") or not first:
        return action, []
    return action, [own[place - 1] + 1 for place in dict.fromkeys([first, len(own) - 1])]


def _head_of(save: Save, typed: str) -> HeadMove:
    branches = save.branches
    if (name := names.find(names.branch_name(typed), branches)) is None:
        raise Refused(Cause.NO_SUCH_BRANCH, name=typed, branches=list(branches))
    return branches[name].head


def _undo_resignation(save: Save) -> None:
    """Go back to where the player resigned, with the answers of any step that was open then."""
    moves, end = save.head_moves, save.through(save.state.step)[-1].id
    made = next((n for n, m in enumerate(moves) if (m.action, m.event) == ("play", end)), 0)
    if before := [move for move in moves[:made] if move.action != "keep"]:
        _return_to(save, "undo", replace(before[-1], branch=save.head.branch))
    else:  # an amendment has played the resignation again
        undo_to(save, save.state.step - 1)


def _return_to(save: Save, action: HeadAction, head: HeadMove) -> None:
    line = save.log.rows_to(head.event, save.rules.codec)
    save.move_head(action, line, branch=head.branch, waiting=head.waiting, kept=head.kept)
