"""Playing a saved game. Each input, with all that follows from it, is one transaction."""

from copy import deepcopy

import msgspec

from events.core import Answered, Event, StepEnded
from mautoma.engine import steps
from mautoma.engine.advance import Progress, advance
from mautoma.saves.save import Save
from mautoma.saves.writing import extend, move_head


def open_step(save: Save) -> Progress | None:
    """The step that is waiting for an answer, if there is one. Nothing is written."""
    if not (save.head.waiting or save.open_answers or save.head.kept):
        return None
    progress = look_ahead(save)
    return progress if progress.is_open else None


def look_ahead(save: Save) -> Progress:
    """What the next step would do or ask. Nothing is written."""
    return _run(save, None, until=save.state.step + 1)[1]


def has_unasked_question(save: Save) -> bool:
    """Whether an answer given now would go to a question that the player has not seen.

    A die meant for their own turn must not be taken for a printed number. A question with a fixed
    list of choices does not count, since it refuses what was meant for another.
    """
    if save.state.over or save.game.next_move(save.state).kind == "player" or open_step(save):
        return False
    progress = _run(save, None, None)[1]
    return progress.is_open and progress.question is not None and not progress.question.choices


def play_on(save: Save, answer: str | None = None, until: int | None = None) -> Progress:
    """Take an answer and play until the player is needed. Gives the events that it appended."""
    carried, progress = _run(save, answer, until)
    events = [*carried, *progress.events]
    given = save.open_answers
    if events[: len(given)] == [row.event for row in given]:
        onto, events, set_aside = save.line, events[len(given) :], save.kept_answers
    else:
        onto, set_aside = list(save.through(save.state.step)), save.kept_answers + given
    if any(isinstance(event, StepEnded) for event in events):
        set_aside = []
    kept = [row.id for row in set_aside if row.event not in progress.events]
    if events or onto is not save.line:
        extend(save, onto, events, asides=len(carried), waiting=progress.is_open, kept=kept)
    elif progress.is_open and not save.head.waiting:
        move_head(save, "ask", onto, waiting=True, kept=kept)
    return msgspec.structs.replace(progress, events=events)


def fix(save: Save, words: str) -> list[Event]:
    events = steps.fix(save.game, deepcopy(save.state), words)
    _put_before_open_step(save, events, asides=0)
    return events


def note(save: Save, fact: Event) -> None:
    """Record an input that is no step, such as a corrected box entry."""
    _put_before_open_step(save, [fact], asides=1)


def _put_before_open_step(save: Save, events: list[Event], asides: int) -> None:
    given = [row.id for row in save.open_answers if isinstance(row.event, Answered)]
    extend(
        save,
        save.through(save.state.step),
        events,
        asides=asides,
        waiting=save.head.waiting,
        kept=[*save.head.kept, *given],
    )


def _run(save: Save, answer: str | None, until: int | None) -> tuple[list[Event], Progress]:
    state, carried = save.state, []
    if not state.over and (fact := save.game.carried(state, save.remembered)):
        state, carried = state.after([fact]), [fact]
    return carried, advance(save.game, state, save.recorded_answers(), answer, until)
