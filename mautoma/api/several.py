"""Several actions on one line, parted by `;`."""

from typing import Any

from mautoma.engine.advance import Stop, advance
from mautoma.engine.refusal import Cause, Unreadable
from mautoma.engine.ruleset import AnyGame
from mautoma.notation.question import Question
from projections.state import State


def split_actions(rules: AnyGame, state: State, question: Question[Any], text: str) -> list[str]:
    """The answers that a line holds for the player's turn, which has not begun.

    A line that reads as one answer stays one, as `develop port; port` always has. Otherwise every
    part is tried in turn before any is given, so that a refused line changes nothing.
    """
    parts = [part.strip() for part in text.split(";") if part.strip()]
    if len(parts) < 2 or question.accepts(text, strictly=True):
        return [text]
    if not question.accepts(parts[0]):
        return [text if question.accepts(text) else parts[0]]
    for place, part in enumerate(parts):
        progress = advance(rules, state, {}, part, Stop(state.step + 2, before_automa=True))
        asks_again = progress.question and progress.question.id == question.id
        if parts[place + 1 :] and not (asks_again and not progress.is_open):
            return _as_one(question, text, parts[: place + 1], parts[place + 1])
        state = state.after(progress.events)
    return parts


def _as_one(question: Question[Any], text: str, first: list[str], second: str) -> list[str]:
    """The turn does not ask again straight away, so the line is one answer or none."""
    if question.accepts(text) or not question.accepts(second):
        return [text]
    refusal = Unreadable(Cause.ONE_AT_A_TIME, first="; ".join(first))
    refusal.question = question
    raise refusal
