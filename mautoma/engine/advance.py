"""Playing on from a state until the player is needed."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import msgspec

from events.core import Event
from events.refusal import Refused
from mautoma.engine import steps
from mautoma.engine.game import Game
from mautoma.engine.question import Key, Question
from mautoma.engine.refusal import BadAnswer, Cause
from mautoma.engine.turn import Turn, Waiting
from projections.state import State


class Progress(msgspec.Struct):
    """`events` are whole steps, then any answers to the step that `question` holds open.
    `pending` is what that step has done so far."""

    events: list[Event] = []
    pending: list[Event] = []
    question: Question[Any] | None = None
    is_open: bool = False


class _Answers:
    """The recorded answers to the first step, and one new answer for the first other question."""

    def __init__(self, recorded: Mapping[Key, str], new: str | None) -> None:
        self.recorded, self.new = recorded, new
        self.last_recorded: Key | None = None

    def __call__(self, question: Question[Any]) -> str | None:
        if question.key in self.recorded:
            self.last_recorded = question.key
            return self.recorded[question.key]
        answer, self.new, self.last_recorded = self.new, None, None
        return answer


def advance(
    game: Game[Any],
    state: State,
    recorded: Mapping[Key, str],
    answer: str | None = None,
    until: int | None = None,
) -> Progress:
    """Stop at a question, at step `until`, or when the turn comes back to the player.

    The state is left as it was. A recorded answer that a fix has made illegal is asked again.
    """
    while True:
        answers = _Answers(recorded, answer)
        try:
            return _run(game, deepcopy(state), answers, until)
        except Refused:
            if answers.last_recorded is None:
                raise
            recorded = {key: text for key, text in recorded.items() if key != answers.last_recorded}


def _run(game: Game[Any], state: State, answers: _Answers, until: int | None) -> Progress:
    progress = Progress()
    turn_has_left = False
    while not state.over and (until is None or state.step < until):
        move = game.next_move(state)
        if move.kind == "player" and turn_has_left and answers.new is None:
            break
        turn = Turn(state, answers)
        try:
            progress.events += steps.play(turn, move)
        except Waiting as waiting:
            progress.events += turn.answers.values()
            progress.pending, progress.question = turn.events, waiting.question
            progress.is_open = move.kind != "player" or bool(turn.answers)
            break
        except BadAnswer as refusal:
            refusal.question = turn.asked
            raise
        answers.recorded, answers.last_recorded = {}, None
        turn_has_left |= move.kind in ("automa", "round-end")
    if answers.new is not None:
        raise Refused(Cause.GAME_OVER) if state.over else Refused(Cause.NO_QUESTION)
    return progress
