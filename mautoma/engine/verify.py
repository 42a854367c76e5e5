"""Running the rules again from a branch's inputs, to see whether they give the same events."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from events.core import Event, Fixed, Input, Reseeded, Started
from events.refusal import Refused
from mautoma.engine import steps
from mautoma.engine.codes import RuleName
from mautoma.engine.ruleset import AnyGame
from mautoma.engine.turn import Turn, Waiting
from projections.state import State
from projections.steps import Step


class Difference(NamedTuple):
    """None stands for no event: the other side goes on where this one has stopped."""

    step: int
    recorded: Event | None
    derived: Event | None
    ruling: RuleName | None = None
    """The ruling that has been corrected since, if that explains it."""


def first_difference(game: AnyGame, line: Sequence[Step]) -> Difference | None:
    for number, recorded, derived in _both(game, line):
        for old, new in zip_longest(derived_events(recorded), derived_events(derived)):
            if old != new:
                ruling = game.corrected_ruling(line[0].events[0], recorded, derived)
                return Difference(number, old, new, ruling)
    return None


def _both(game: AnyGame, line: Sequence[Step]) -> Iterator[tuple[int, list[Event], list[Event]]]:
    started = line[0].events[0]
    assert isinstance(started, Started)
    try:
        state, derived = steps.set_up(game, started)
    except Refused:
        state, derived = game.begin(started), []
    for step in line:
        yield (
            step.number,
            step.events,
            derived if step is line[0] else step_again(game, state, step),
        )
        for interlude in step.interludes:
            if isinstance(interlude[0], Reseeded):
                yield step.number, interlude, steps.reseed(game, state, interlude[0].seed)
            else:
                state.apply(interlude[0])


def step_again(game: AnyGame, state: State, step: Step) -> list[Event]:
    """Play a recorded step by today's rules, from its inputs. `state` moves on."""
    answers = {answer.key: answer.words for answer in step.answers}
    turn = Turn(state, lambda question: answers.get(question.key))
    try:
        if isinstance(step.events[0], Fixed):
            return steps.fix(game, state, step.events[0].words)
        return [] if state.over else steps.play(turn, game.next_step(state))
    except (Refused, Waiting):
        return turn.events


def derived_events(events: list[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, Input)]
