"""The half of a `Session` that only looks."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from events.core import Answered, Event, Started
from events.log import LogError, Trouble
from events.rows import Row
from mautoma.api.branches import Branch, branches_of
from mautoma.api.results import StepEvents, unfinished_step
from mautoma.api.view import View
from mautoma.engine.advance import Progress, Stop
from mautoma.engine.choices import Choices
from mautoma.engine.ruleset import AnyGame
from mautoma.engine.verify import Difference, first_difference
from mautoma.notation.question import Question
from mautoma.saves import playing
from mautoma.saves.archive import jsonl as archive
from mautoma.saves.save import Save
from projections.face_down import as_shown
from projections.state import State


class SessionReader:
    """A game as it stood when it was opened, or after this session's own last change."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._looked_ahead: tuple[int, Progress] | None = None

    # Which game

    @property
    def name(self) -> str:
        return self._save.name

    @property
    def title(self) -> str:
        """`tiletum` or `brass`."""
        return self.rules.name

    @property
    def path(self) -> Path:
        return self._save.log.path

    @property
    def rules(self) -> AnyGame:
        return self._save.game

    @property
    def started(self) -> Started:
        return self._save.started

    @property
    def choices(self) -> Choices:
        """The options that would start such a game again."""
        choices: Choices = self.rules.choices_of(self.started, self._save.settings)
        return choices

    # Where it stands

    @property
    def state(self) -> State:
        """After the last whole step. It holds the face-down piles, and must not be changed."""
        return self._save.state

    @property
    def table(self) -> State:
        """As the table stands: the moves of an open step have been shown, so they are made."""
        return self.open_step.after if self.open_step else self.state

    @property
    def step(self) -> int:
        return self.state.step

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def to_move(self) -> str | None:
        return self.state.to_move

    @property
    def scores(self) -> dict[str, int | None]:
        """The points on the track by seat, or None where the program keeps none."""
        return self.state.points()

    @property
    def verdict(self) -> str | None:
        return self.state.scores.verdict

    @property
    def branch_name(self) -> str:
        return self._save.head.branch

    @property
    def head(self) -> int:
        """A number that grows with every change to the save, on any branch."""
        return self._save.head.id

    @property
    def can_redo(self) -> bool:
        return bool(self._save.branches[self.branch_name].undone)

    def expect(self, head: int) -> None:
        """Refuse to go on unless the game is still where the player last saw it."""
        if head != self.head:
            raise LogError(Trouble.MOVED, self.path)

    # What is asked

    @property
    def is_players_turn(self) -> bool:
        return not self.over and self.rules.next_step(self.state).kind == "player"

    @property
    def open_step(self) -> StepEvents | None:
        """The step that is waiting for an answer, with its moves so far."""
        head = self._save.head
        if not (head.waiting or head.kept or self._save.open_answers):
            return None
        progress = self._look_ahead()
        return unfinished_step(self.rules, self.state, progress) if progress.is_open else None

    @property
    def question(self) -> Question[Any] | None:
        """What the player is being asked: by an open step, or because it is their turn."""
        return self._look_ahead().question if self.is_players_turn or self.open_step else None

    @property
    def coming_question(self) -> Question[Any] | None:
        """What the next step asks, whether it has been put yet or not."""
        return None if self.over else self._look_ahead().question

    def legal(self) -> list[str]:
        """The answers that would be accepted now, where the rules can list them."""
        question = self.coming_question
        return self.rules.answers(self.state, question) if question else []

    def example(self, question: Question[Any]) -> str:
        """An accepted answer that shows how one is written. `question.example` may be duller."""
        return self.rules.example(self.state, question)

    # The past

    def at(self, step: int | None = None) -> View:
        """The game just after a step; by default, the last whole one."""
        state = self._save.state_at(step)
        earlier = self._save.steps[state.step - 1 :: -1]
        last_move = next((s.events for s in earlier if s.kind in ("automa", "player")), [])
        return View(self.rules, state, last_move, self.over)

    def history(self, until: int | None = None, *, since: int = 1) -> Iterator[StepEvents]:
        """Each whole step of this branch, from step `since` to step `until`."""
        last = self._step_number(until)
        state = self._save.state_at(since - 1) if since > 1 else self.rules.begin(self.started)
        for step in self._save.steps[max(since - 1, 0) : last]:
            events = [e for e in step.events if not isinstance(e, Started | Answered)]
            after = state.after([*events, *step.after])
            yield StepEvents(step.number, step.kind, step.seat, state, events, after, step.after)
            state = after

    def last_automa_step(self, until: int | None = None) -> int | None:
        steps = self._save.steps[: self._step_number(until)]
        return max((step.number for step in steps if step.kind == "automa"), default=None)

    def rows(self, until: int | None = None) -> Sequence[Row]:
        """The events of this branch, each with its place in the log and its time."""
        return self._save.rows if until is None else self._save.through(until)

    def set_aside_rows(self) -> Sequence[Row]:
        """The answers to the open step that a fix took off the branch, to be used again."""
        return self._save.set_aside_answers

    def shown(self, events: Sequence[Event], *, peek: bool = False) -> list[dict[str, Any]]:
        """Events as plain data. Until the game is over a face-down pile is a count."""
        return [as_shown(event, peek or self.over) for event in events]

    def branches(self) -> list[Branch]:
        return list(branches_of(self._save))

    def verify(self, until: int | None = None) -> Difference | None:
        """Run today's rules on this branch's inputs, and give the first event that differs."""
        return first_difference(self.rules, self._save.steps[: self._step_number(until)])

    def export(self, failure: archive.Failure | None = None) -> str:
        """Every branch as `jsonl`, for `Saves.import_game`. A `failure` makes it a bug file."""
        return archive.export(self._save.log, failure).decode()

    def _step_number(self, step: int | None) -> int:
        """The last whole step by default. Refuses one that this branch lacks."""
        return self.step if step is None else self._save.through(step)[-1].step

    def _look_ahead(self) -> Progress:
        """What the next step would do or ask. The rules run once for each head."""
        if self._looked_ahead is None or self._looked_ahead[0] != self.head:
            progress = playing.dry_run(self._save, None, Stop(after_step=self.step + 1))[1]
            self._looked_ahead = self.head, progress
        return self._looked_ahead[1]
