"""What a `Session` gives back. These are values; `mautoma.wording` turns them into sentences."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from events.core import Answered, Event, StepEnded, StepKind
from events.refusal import Refused
from mautoma.engine.advance import Progress
from mautoma.engine.ruleset import AnyGame
from mautoma.notation.question import Question
from projections.state import State


class StepEvents(NamedTuple):
    """One step, whole or open, with the state on each side of it."""

    number: int
    kind: StepKind
    seat: str | None
    before: State
    events: Sequence[Event]
    """What the rules did, and a fix's own words; but no answers."""
    after: State
    interludes: Sequence[Event] = ()
    """The reseeds and box corrections that came before the next step. `after` includes them."""
    pauses: Sequence[int] = ()
    """How many of the events had happened at each question, for a step told as it is played."""
    told: int | None = None
    """How many of the events the player has been shown before, if they have seen the step."""

    @property
    def is_whole(self) -> bool:
        return self.after.step == self.number


class Played(NamedTuple):
    """What one answer led to, or would lead to."""

    steps: Sequence[StepEvents] = ()
    events: Sequence[Event] = ()
    """What was appended to the log."""
    pending: Sequence[Event] = ()
    question: Question[Any] | None = None
    """What stopped the game, if it was not the return of the turn to the player."""
    warning: Refused | None = None
    """Why the box file could not take a printed fact. The game has it all the same."""


class Preview(NamedTuple):
    """What an answer would do. `words` is the answer in standard spelling."""

    words: str
    step: StepEvents
    question: Question[Any] | None
    """What would be asked next in the same step."""
    stops_at_draw: bool
    """Whether the rest depends on something that is still face down."""


class HeadChange(NamedTuple):
    """What an undo, a redo or a switch did. Both tables include an open step's moves."""

    action: Literal["undo", "redo", "switch"]
    old_table: State
    new_table: State
    undone: Sequence[Event]
    redone: Sequence[Event]
    steps: Sequence[StepEvents]
    """The whole steps among those undone or, with none, among those redone."""
    events: Sequence[Event] = ()
    """What was appended to the log: a reseed."""


class Correction(NamedTuple):
    """A fix or a box correction, and the open step as it stood before and stands now."""

    events: Sequence[Event]
    open_before: StepEvents | None
    open_now: StepEvents | None


def whole_steps(state: State, events: Sequence[Event]) -> Iterator[StepEvents]:
    """The steps that end among `events`, which follow `state`."""
    start = 0
    for end, event in enumerate(events, start=1):
        if isinstance(event, StepEnded):
            own = [e for e in events[start:end] if not isinstance(e, Answered)]
            after = state.after(own)
            yield StepEvents(event.step, event.kind, event.seat, state, own, after)
            state, start = after, end


def unfinished_step(game: AnyGame, state: State, progress: Progress) -> StepEvents:
    """The step after `state`, as far as `progress` took it."""
    kind, seat, _play = game.next_step(state)
    after = state.after(progress.pending)
    return StepEvents(
        state.step + 1, kind, seat, state, progress.pending, after, pauses=progress.pauses
    )
