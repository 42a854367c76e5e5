"""Undo, redo and branches. Each appends a move of a head; nothing is ever deleted."""

from copy import deepcopy

from events.core import Answered, Event, Fixed
from events.refusal import Refused
from events.rows import HeadAction, HeadMove
from mautoma.engine import steps
from mautoma.engine.refusal import Cause, Illegal
from mautoma.options.game import seed_text
from mautoma.saves import names
from mautoma.saves.save import Save


def undo(save: Save) -> None:
    """Drop the open step's answers, or go back to before the player's last report or fix."""
    if save.open_answers or save.head.kept:
        save.move_head("undo", save.through(save.state.step), waiting=save.head.waiting)
        return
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
    inputs = (i for i, row in enumerate(save.rows) if isinstance(row.event, Answered | Fixed))
    last = max(inputs, default=None)
    if last is None:
        raise Refused(Cause.NOTHING_TO_RETRACT)
    waiting = isinstance(save.rows[last].event, Answered)
    save.move_head("undo", save.rows[:last], waiting=waiting)


def redo(save: Save) -> None:
    undone = save.branches[save.head.branch].undone
    if not undone:
        raise Refused(Cause.NOTHING_TO_REDO)
    _return_to(save, "redo", undone[-1])


def switch(save: Save, typed: str) -> None:
    branches = save.branches
    name = names.find(names.branch_name(typed), branches)
    if name is None:
        raise Refused(Cause.NO_SUCH_BRANCH, name=typed, branches=list(branches))
    _return_to(save, "switch", branches[name].head)


def branch(save: Save, typed: str, at: int | None, seed: str | None) -> list[Event]:
    """Start a line just after a step, and move to it. Gives the events of the reseed, if any."""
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


def _return_to(save: Save, action: HeadAction, head: HeadMove) -> None:
    line = save.log.rows_to(head.event, save.rules.codec)
    save.move_head(action, line, branch=head.branch, waiting=head.waiting, kept=head.kept)
