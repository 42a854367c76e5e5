"""Playing a saved game. Each input, with all that follows from it, is one transaction.

A branch ends in whole steps, then perhaps the answers to one open step. A fix or a box correction
has to go in before that step, so its answers are *set aside*: they leave the branch, and the head
lists their ids. When the step runs again, each is used if its question still comes up.
"""

from copy import deepcopy

import msgspec

from events.core import Answered, Event, StepEnded
from mautoma.engine import steps
from mautoma.engine.advance import Progress, Stop, advance
from mautoma.saves.save import Save
from mautoma.saves.writing import extend, move_head


def dry_run(save: Save, answer: str | None, stop: Stop) -> tuple[list[Event], Progress]:
    """Play on without writing. Also gives the printed facts that this branch had to be told."""
    state, facts = save.state, []
    if not state.over and (fact := save.game.missing_facts(state, save.remembered)):
        state, facts = state.after([fact]), [fact]
    return facts, advance(save.game, state, save.recorded_answers(), answer, stop)


def play_on(save: Save, answer: str | None, stop: Stop) -> Progress:
    """Take an answer and play until the player is needed. Gives the events that it appended."""
    facts, progress = dry_run(save, answer, stop)
    events, given = [*facts, *progress.events], save.open_answers
    if events[: len(given)] == [row.event for row in given]:
        # The usual case: the run repeated the open step's answers, so only the rest is new.
        onto, events, set_aside = save.rows, events[len(given) :], save.set_aside_answers
    else:
        # Facts came first, or an old answer was dropped: start again from the last whole step.
        onto, set_aside = list(save.through(save.state.step)), save.set_aside_answers + given
    if any(isinstance(event, StepEnded) for event in events):
        set_aside = []  # they belonged to the step that has now ended
    unused = [row.id for row in set_aside if row.event not in progress.events]
    if events or onto is not save.rows:
        extend(save, onto, events, interludes=len(facts), waiting=progress.is_open, kept=unused)
    elif progress.is_open and not save.head.waiting:
        move_head(save, "ask", onto, waiting=True, kept=unused)
    return msgspec.structs.replace(progress, events=events)


def fix(save: Save, words: str) -> list[Event]:
    """Append a fix as a step of its own, before any open one."""
    events = steps.fix(save.game, deepcopy(save.state), words)
    _put_before_open_step(save, events, interludes=0)
    return events


def note(save: Save, fact: Event) -> None:
    """Append an input that is no step, such as a corrected box entry."""
    _put_before_open_step(save, [fact], interludes=1)


def _put_before_open_step(save: Save, events: list[Event], interludes: int) -> None:
    given = [row.id for row in save.open_answers if isinstance(row.event, Answered)]
    extend(
        save,
        save.through(save.state.step),
        events,
        interludes=interludes,
        waiting=save.head.waiting,
        kept=[*save.head.kept, *given],
    )
