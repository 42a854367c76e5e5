"""Running each kind of step. These change the state they are given, and return its events."""

from copy import deepcopy
from typing import Any

from events.core import Card, Event, Fixed, Reseeded, Started, StepEnded, StepKind
from events.refusal import Refused
from mautoma.engine.chance import Chance
from mautoma.engine.refusal import Cause
from mautoma.engine.ruleset import AnyGame, Game, NextStep
from mautoma.engine.turn import Turn
from mautoma.notation.reading import understand
from mautoma.notation.words import Words
from projections.state import S, State


def set_up(game: Game[S, Any, Any], started: Started) -> tuple[S, list[Event]]:
    turn = Turn(game.begin(started))
    game.set_up(turn, started)
    return turn.state, [started, *_ended(turn, "set-up", None)]


def play(turn: Turn[S], step: NextStep[S]) -> list[Event]:
    step.play(turn)
    return _ended(turn, step.kind, step.seat)


def fix(game: Game[S, Any, Any], state: S, text: str) -> list[Event]:
    if state.over:
        raise Refused(Cause.GAME_OVER)
    # A fix acts as it is read, so each reading is tried on a copy.
    words = understand(text, lambda words: game.fix(Turn(deepcopy(state)), words)).words
    turn = Turn(state)
    game.fix(turn, Words(words))
    return [Fixed(words), *_ended(turn, "fix", None)]


def reseed(game: AnyGame, state: State, seed: str) -> list[Event]:
    """Later draws use the new seed, and each face-down pile is shuffled within its layers."""
    turn = Turn(state)
    turn.emit(Reseeded(seed))
    for name, pile in sorted(state.piles.items()):
        if pile.cards:
            _reshuffle(turn, name, seen=int(name in game.top_seen))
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
    return [*turn.answers.values(), *turn.events]
