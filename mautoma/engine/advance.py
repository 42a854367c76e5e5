"""Playing on from a state until the player is needed.

A step is never suspended. When a rule asks a question that has no answer yet, the step is thrown
away, and only its answers are kept. The next call runs it again from its start, on a copy of the
state, and feeds it those answers and one more. Rules and chance are deterministic, so each run
repeats the one before and then gets further.
"""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, NamedTuple

import msgspec

from events.core import Event
from events.refusal import Refused
from mautoma.engine import steps
from mautoma.engine.refusal import BadAnswer, Cause
from mautoma.engine.ruleset import AnyGame
from mautoma.engine.turn import Turn, Waiting
from mautoma.notation.question import Key, Question
from projections.state import State


class Stop(NamedTuple):
    """Where to stop early: after a step, or where the player's turn gives way to an automa's."""

    after_step: int | None = None
    before_automa: bool = False


class Progress(msgspec.Struct):
    """`events` are whole steps, then any answers to the step that `question` holds up.

    `pending` is what that step has done so far, and `pauses` how much of it was done at each of its
    questions. The step `is_open` unless it is only the player's turn, not yet begun.
    """

    events: list[Event] = []
    pending: list[Event] = []
    pauses: tuple[int, ...] = ()
    question: Question[Any] | None = None
    is_open: bool = False


class _Answers:
    """The recorded answers to the first step, and one new answer for the first other question."""

    def __init__(self, recorded: Mapping[Key, str], new: str | None) -> None:
        self.recorded, self.new = recorded, new
        self.last_recorded: Key | None = None
        """Whose recorded answer was given last, unless a new answer or a step's end came since."""

    def __call__(self, question: Question[Any]) -> str | None:
        if question.key in self.recorded:
            self.last_recorded = question.key
            return self.recorded[question.key]
        answer, self.new, self.last_recorded = self.new, None, None
        return answer


def advance(
    game: AnyGame, state: State, recorded: Mapping[Key, str], answer: str | None, stop: Stop
) -> Progress:
    """Play until a question, `stop`, or the turn's return to the player. `state` is not changed.

    Raises `Refused` for a bad `answer`. A recorded answer that a fix has made illegal is not the
    player's fault: it is forgotten, and its question is asked again.
    """
    while True:
        answers = _Answers(recorded, answer)
        try:
            return _play_steps(game, deepcopy(state), answers, stop)
        except Refused:
            if answers.last_recorded is None:
                raise
            recorded = {key: text for key, text in recorded.items() if key != answers.last_recorded}


def _play_steps(game: AnyGame, state: State, answers: _Answers, stop: Stop) -> Progress:
    progress = Progress()
    player_has_moved = turn_has_left = False
    while not state.over and (stop.after_step is None or state.step < stop.after_step):
        step = game.next_step(state)
        if step.kind == "player" and turn_has_left and answers.new is None:
            break
        if step.kind == "automa" and player_has_moved and stop.before_automa:
            break
        turn = Turn(state, answers)
        try:
            progress.events += steps.play(turn, step)
        except Waiting as waiting:
            events = [*progress.events, *turn.answers.values()]
            is_open = step.kind != "player" or bool(turn.answers)
            return Progress(events, turn.events, tuple(turn.pauses), waiting.question, is_open)
        except BadAnswer as refusal:
            refusal.question = turn.questions[-1] if turn.questions else None
            raise
        answers.recorded, answers.last_recorded = {}, None
        player_has_moved |= step.kind == "player"
        turn_has_left |= step.kind in ("automa", "round-end")
    if answers.new is not None:
        raise Refused(Cause.GAME_OVER) if state.over else Refused(Cause.NO_QUESTION)
    return progress
