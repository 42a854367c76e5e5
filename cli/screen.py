"""What the commands need in order to show a game. Each game has one `Screen`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from cli.language import _
from events.core import Event, Started, StepKind
from mautoma.engine.question import Question
from projections.state import S

if TYPE_CHECKING:
    from rich.console import RenderableType

    from cli.output import Output
    from cli.run import Run
    from mautoma.saves.save import Save


class Line(NamedTuple):
    """One thing to do at the table. A line without a verb is a remark, and has no number."""

    verb: str
    text: str

    @property
    def sentence(self) -> str:
        return f"{self.verb} {self.text}".strip()


class Asking(NamedTuple):
    """A question in words. `options` go below it, and `?` shows `explanation`."""

    text: str
    explanation: str
    options: Sequence[str] = ()


class Screen(ABC, Generic[S]):
    fix_example: str

    @abstractmethod
    def clock(self, state: S) -> str: ...

    @abstractmethod
    def heading(self, before: S, kind: StepKind, seat: str | None, events: Sequence[Event]) -> str:
        """For the start and end of a round, and for an automa's turn."""

    @abstractmethod
    def narrate(self, event: Event, after: S, lines: list[Line]) -> None:
        """Add to a step's lines, or to the last of them."""

    @abstractmethod
    def set_up(self, state: S, started: Any) -> list[Line]: ...

    @abstractmethod
    def options(self, started: Any) -> str:
        """The options of `new` that give this game, as they would be typed."""

    @abstractmethod
    def asking(self, question: Question[Any]) -> Asking: ...

    @abstractmethod
    def refusals(self) -> Mapping[str, str]: ...

    @abstractmethod
    def board(self, state: S, last_move: Sequence[Event], as_list: bool) -> "RenderableType": ...

    @abstractmethod
    def drawing(self, state: S, last_move: Sequence[Event]) -> str:
        """The board as SVG."""

    @abstractmethod
    def pile_names(self) -> Mapping[str, str]: ...

    @abstractmethod
    def reasons(self) -> Mapping[str, str]:
        """What each reason for scoring is called."""

    @abstractmethod
    def points_to_come(self, state: S) -> tuple[str, dict[str, int]]:
        """What each seat would score if the era or the game ended now, and a label for that."""

    @abstractmethod
    def explain(self, event: Event) -> Iterator[str]:
        """Lines of `why` for an event that is not a ladder."""

    @abstractmethod
    def rule_names(self) -> Mapping[str, str]:
        """The wording of each ladder, rung and ruling."""

    @abstractmethod
    def pieces(self, state: S) -> dict[str, str | None]:
        """What lies at each place of the table. None is unknown; a place left out is empty."""

    @abstractmethod
    def vocabulary(self, state: S | None) -> list[str]:
        """Single words for Tab to offer, towns among them."""

    @abstractmethod
    def fix_words(self) -> list[str]: ...

    @abstractmethod
    def odds(self, state: S) -> tuple[list[dict[str, Any]], str]:
        """Outcomes, each with a `probability` and a `text`, and a remark on them."""

    @abstractmethod
    def script_files(self, started: Any) -> dict[str, object]:
        """The files that `new` needs besides a position, by option."""

    @abstractmethod
    def new_game(self, run: "Run") -> None:
        """Start a game with the usual options."""

    @abstractmethod
    def your_turn(self, state: S) -> str:
        """The command that records the player's turn, for the hint after each command."""

    def kind_of_game(self, started: Started) -> str:
        """What sets a game apart in `stats`; empty for an ordinary one."""
        return "position" if getattr(started, "position", None) else ""

    def status(self, state: S) -> list[str]:
        points = state.scores.totals
        return [f"{seat_name(s)} {points[s]}" for s in state.seats_as_listed if s in points]

    def deck_notes(self, state: S) -> dict[str, tuple[object, str]]:
        """What else a player may know of the cards: by JSON key, the fact and its sentence."""
        return {}

    def unseen_changes(
        self, undone: Sequence[Event], redone: Sequence[Event], old: S, new: S
    ) -> list[str]:
        """Changes to the table that the two boards cannot show, as one of them lacks the fact."""
        return []

    def learned(self, run: "Run", save: "Save", events: Sequence[Event]) -> None:
        """Called after each commit, with its events and those of the open step."""

    def answers(self, state: S, question: Question[Any]) -> list[str]:
        """Whole answers that would be accepted: all of them, where the program can list them."""
        return list(question.choices or ())

    def example(self, state: S, question: Question[Any]) -> str:
        """An answer that would be accepted, and that shows how one is written."""
        return question.example

    def print_answers(self, out: "Output", answers: list[str]) -> None:
        """For `?`, where the question's own text does not list them."""


def screen_for(title: str) -> Screen[Any]:
    screen: Screen[Any] = import_module(f"cli.{title}.screen").SCREEN
    return screen


def as_options(chosen: object, *names: str) -> str:
    return " ".join(f"--{name} {getattr(chosen, name)}" for name in names)


def seat_name(seat: str) -> str:
    return _("You") if seat == "player" else f"Mautoma#{seat.removeprefix('automa')}".rstrip("#")
