"""What the engine needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from types import ModuleType
from typing import Any, Generic, NamedTuple

import msgspec

from events import core
from events.codec import Codec
from events.core import Event, Record, Started, StepKind
from events.refusal import Refused
from mautoma.engine.refusal import Cause
from mautoma.engine.turn import Turn
from mautoma.engine.words import Words
from projections.state import Misfit, S


class Move(NamedTuple, Generic[S]):
    """The step that comes next, and the rule that plays it."""

    kind: StepKind
    seat: str | None
    play: Callable[[Turn[S]], None]


class Game(ABC, Generic[S]):
    name: str
    moves: ModuleType
    """The module of the game's events. Its `GameStarted` is the first of every log."""

    top_seen: tuple[str, ...] = ()
    """The piles whose top card shows, so that a reseed leaves it in place."""

    remembered: tuple[type[Event], ...] = ()
    """The events that teach printed facts. These hold on every branch, undone or not."""

    @cached_property
    def codec(self) -> Codec:
        return Codec(core.event_types(core, self.moves))

    @abstractmethod
    def begin(self, started: Any) -> S:
        """The state before the set-up."""

    @abstractmethod
    def set_up(self, turn: Turn[S], started: Any) -> None: ...

    @abstractmethod
    def next_move(self, state: S) -> Move[S]:
        """Called only while the game is not over."""

    @abstractmethod
    def fix(self, turn: Turn[S], words: Words) -> None: ...

    @abstractmethod
    def position(self, state: S) -> Record: ...

    def carried(self, state: S, remembered: Sequence[Event]) -> Event | None:
        """An input that brings this branch the printed facts learned on others, if it lacks any."""
        return None

    def fold(self, events: Iterable[Event]) -> S:
        stream = iter(events)
        started = next(stream, None)
        if not isinstance(started, Started):
            raise Misfit("the game has no start")
        state = self.begin(started)
        for event in stream:
            state.apply(event)
        return state


def settle_options(chosen: Mapping[str, object], in_position: Mapping[str, object]) -> Any:
    """The options that the player or the position file named. The two must agree."""
    named = {name: value for name, value in chosen.items() if value is not None}
    for name, value in in_position.items():
        if value is not None and named.setdefault(name, value) != value:
            option = "--" + name.replace("_", "-")
            raise Refused(
                Cause.OPTION_CONFLICT, option=option, value=msgspec.json.encode(value).decode()
            )
    return named
