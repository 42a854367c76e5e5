"""What the engine and the library need to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from events import core
from events.codec import Codec
from events.core import Event, Record, Started, StepKind
from mautoma.engine.choices import Choices
from mautoma.engine.codes import RuleName, ScoreReason
from mautoma.engine.turn import Turn
from mautoma.notation.question import Question
from mautoma.notation.words import Words
from projections.state import InvalidEvent, S

G = TypeVar("G", bound=Started)
C = TypeVar("C", bound=Choices)

Category = Literal["", "beat-your-score", "own-mat", "position", "practice", "stand-in-cards"]
"""What sets a game apart in the player's record. It is empty for an ordinary one."""


class NextStep(NamedTuple, Generic[S]):
    """The step that comes next, and the rule that plays it."""

    kind: StepKind
    seat: str | None
    play: Callable[[Turn[S]], None]


class Home(NamedTuple):
    """Where a save lies, and what belongs to its file and not to the game."""

    folder: Path
    settings: Mapping[str, str]


class Game(ABC, Generic[S, G, C]):
    """The rules of one title: `S` is its state, `G` its first event and `C` its options."""

    name: str
    event_module: ModuleType
    """Its `GameStarted` is the first event of every log."""

    choices_type: type[C]
    position_type: type[Record]
    reasons: type[ScoreReason]
    fix_subjects: Sequence[str]

    reveals: tuple[type[Event], ...]
    """The game's own events that turn something face up. A preview stops before them."""

    top_seen: tuple[str, ...] = ()
    """The piles whose top card shows, so that a reseed leaves it in place."""

    remembered: tuple[type[Event], ...] = ()
    """The events that teach printed facts. These hold on every branch, undone or not."""

    place_fields: tuple[str, ...] = ("town", "towns", "start", "end", "ends")
    """The fields of events, and of the records in them, that name places."""

    @cached_property
    def codec(self) -> Codec:
        return Codec(core.event_types(core, self.event_module))

    def fold(self, events: Iterable[Event]) -> S:
        """The state after a game's events, from its first."""
        stream = iter(events)
        started = next(stream, None)
        if not isinstance(started, self.event_module.GameStarted):
            raise InvalidEvent("the game has no start")
        state = self.begin(started)
        for event in stream:
            state.apply(event)
        return state

    # Starting

    @abstractmethod
    def start(self, seed: str, choices: C, folder: Path | None) -> G:
        """The first event. `folder` is the saves folder, if there is one."""

    @abstractmethod
    def choices_of(self, started: G, settings: Mapping[str, str]) -> C:
        """The choices that start such a game again, each option named, but with no position."""

    @abstractmethod
    def category(self, started: G) -> Category: ...

    def settings(self, choices: C) -> dict[str, str]:
        """What the save keeps beside the game, such as where its box file is."""
        return {}

    def files_of(self, started: G) -> dict[str, Record]:
        """What `new` read from files other than a position, by option."""
        return {}

    # Playing

    @abstractmethod
    def begin(self, started: G) -> S:
        """The state before the set-up."""

    @abstractmethod
    def set_up(self, turn: Turn[S], started: G) -> None: ...

    @abstractmethod
    def next_step(self, state: S) -> NextStep[S]:
        """Called only while the game is not over."""

    @abstractmethod
    def fix(self, turn: Turn[S], words: Words) -> None: ...

    def missing_facts(self, state: S, remembered: Sequence[Event]) -> Event | None:
        """An input that brings this branch the printed facts learned on others, if it lacks any."""
        return None

    def keep_facts(self, home: Home, state: S, events: Sequence[Event]) -> None:
        """Write any printed facts among the events to a file that outlasts this game."""

    def corrected_ruling(
        self, started: G, recorded: Sequence[Event], derived: Sequence[Event]
    ) -> RuleName | None:
        """The ruling whose correction explains why a step of an older game now differs."""
        return None

    # Looking

    @abstractmethod
    def position(self, state: S) -> Record: ...

    @abstractmethod
    def odds(self, state: S) -> object:
        """What the automa would do now, and how likely. The game's wording knows the type."""

    @abstractmethod
    def points_to_come(self, state: S) -> dict[str, int]:
        """What each seat would still score if the era or the game ended now."""

    @abstractmethod
    def words(self, state: S | None) -> list[str]:
        """Single words for Tab to offer, towns among them."""

    def places(self, state: S) -> Collection[str]:
        """Every word that may stand in one of the `place_fields`."""
        return self.words(state)

    def answers(self, state: S, question: Question[Any]) -> list[str]:
        """Whole answers that would be accepted: all of them, where the rules can list them."""
        return list(question.choices or ())

    def example(self, state: S, question: Question[Any]) -> str:
        """An answer that would be accepted, and that shows how one is written."""
        return question.example


AnyGame = Game[Any, Any, Any]
