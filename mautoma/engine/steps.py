"""Running each kind of step. Each function changes its state in place, and returns the events."""

from collections.abc import Callable
from typing import Any

from events.core import Card, Event, Fixed, Record, Reseeded, Started, StepEnded, StepKind
from mautoma.engine.chance import Chance
from mautoma.engine.query import Reading
from mautoma.engine.ruleset import AnyRules, NextStep, Ruleset
from mautoma.engine.turn import Turn
from projections.state import S, State

Fix = Callable[[Turn[S]], None]
"""A correction of the board: one of a game's fix rules, with its arguments filled in."""


def set_up(rules: Ruleset[S, Any], started: Started, at: Record | None) -> tuple[S, list[Event]]:
    """Lay the table. `at` is the starting position, if any, with its names in standard spelling."""
    turn = Turn(rules.begin(started))
    rules.set_up(turn, at)
    return turn.state, [started, *_ended(turn, "set-up", None)]


def play(turn: Turn[S], step: NextStep[S]) -> list[Event]:
    step.play(turn)
    return _ended(turn, step.kind, step.seat)


def fix(state: S, reading: Reading[Fix[S]]) -> list[Event]:
    turn = Turn(state)
    reading.meaning(turn)
    return [Fixed(reading.words), *_ended(turn, "fix", None)]


def reseed(rules: AnyRules, state: State, seed: str) -> list[Event]:
    """Switch to a new seed, and shuffle each face-down pile again within its layers."""
    turn = Turn(state)
    turn.emit(Reseeded(seed))
    for name, pile in sorted(state.piles.items()):
        if pile.cards:
            _reshuffle(turn, name, seen=int(name in rules.top_seen))
    return turn.events


def _reshuffle(turn: Turn[State], name: str, seen: int) -> None:
    pile = turn.state.piles[name]
    first, *lower = pile.by_layer()

    def arrange(chance: Chance) -> list[list[Card]]:
        top, *rest = (chance.shuffled(sorted(part, key=str)) for part in (first[seen:], *lower))
        return [first[:seen] + top, *rest]

    turn.shuffle(name, arrange, pile.discards)


def _ended(turn: Turn[S], kind: StepKind, seat: str | None) -> list[Event]:
    turn.emit(StepEnded(turn.state.step + 1, kind, seat))
    return [*turn.answered, *turn.events]
