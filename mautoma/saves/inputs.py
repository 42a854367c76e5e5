"""The inputs of a recorded step, and the questions that they answered."""

from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from events.core import PLAYER, Answered, Event, Fixed, GameEnded, Resigned, StepEnded
from events.refusal import Refused
from mautoma.engine.query import Key, Query
from mautoma.engine.refusal import Cause
from mautoma.engine.turn import Turn, Waiting
from mautoma.notation.game import notation_for
from mautoma.notation.question import Question
from mautoma.saves.save import Save
from projections.state import State


class Asked(NamedTuple):
    """A past question, and the state in which it was asked."""

    question: Question[Any]
    table: State
    place: int
    """How many of the step's events came before it."""
    is_printed_fact: bool = False


def typed_in(save: Save, step: int) -> list[Answered | Fixed]:
    """List the answers or the fix of a step, which may be the open one."""
    last = save.rows[-1].step
    if not 1 <= step <= max(last, save.state.step + save.head.waiting):
        raise Refused(Cause.NO_SUCH_STEP, step=step, last=last)
    events = (row.event for row in save.rows if row.step == step)
    return [event for event in events if isinstance(event, Answered | Fixed)]


def questions_in(save: Save, step: int) -> dict[Key, Asked]:
    """Play a step again to find its questions. A corrected rule may no longer ask them all."""
    words = {
        event.key: event.words for event in typed_in(save, step) if isinstance(event, Answered)
    }
    asked: dict[Key, Asked] = {}

    def as_recorded(query: Query[Any], table: State) -> object:
        if query.key not in words:
            return None
        table = deepcopy(table)
        question = notation_for(save.rules.name).question(query, table)
        asked[query.key] = Asked(question, table, len(turn.events))
        return question.understand(words[query.key])

    if not words:
        return asked
    turn = Turn(deepcopy(save.state_at(step - 1)), as_recorded)
    with suppress(Refused, Waiting):
        save.rules.next_step(turn.state).play(turn)
    facts = [n for n, event in enumerate(turn.events) if isinstance(event, save.rules.remembered)]
    return {key: one._replace(is_printed_fact=one.place in facts) for key, one in asked.items()}


def resignation(state: State) -> list[Event]:
    """Play the step in which the player gives up. `state` moves on."""
    if state.over:
        raise Refused(Cause.GAME_OVER)
    events = [Resigned(), GameEnded("loss"), StepEnded(state.step + 1, "resign", PLAYER)]
    for event in events:
        state.apply(event)
    return events
