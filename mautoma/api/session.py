"""One game, to play."""

from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import Literal, Self

from events.core import Answered, Dealt, Event, Input, PileShuffled, Rolled
from events.log import MemoryLog
from events.refusal import Refused
from mautoma import games
from mautoma.api import starting
from mautoma.api.reading import SessionReader
from mautoma.api.results import (
    Correction,
    HeadChange,
    Played,
    Preview,
    StepEvents,
    unfinished_step,
    whole_steps,
)
from mautoma.api.several import split_actions
from mautoma.engine.advance import Progress, Stop
from mautoma.engine.refusal import Cause, Unreadable
from mautoma.engine.ruleset import Home
from mautoma.saves import history, playing
from mautoma.saves.rows import first_rows
from mautoma.saves.save import Save
from projections.state import State

DEFAULT = "-"
"""The answer that stands for the open question's default."""


class Session(SessionReader):
    """A game. Each change is saved at once, whole or not at all.

    Every method that changes something may raise `Refused`, and then nothing has changed. If
    another program has moved the game since it was opened, the code is `save-moved`: `refresh`,
    and look before you try again.
    """

    def __init__(self, save: Save, home: Home | None = None) -> None:
        super().__init__(save)
        self.home = home

    def __repr__(self) -> str:
        return f"<Session {self.name}: {self.title}, branch {self.branch_name}, step {self.step}>"

    @classmethod
    def in_memory(
        cls,
        title: str,
        *,
        seed: str | int | None = None,
        position: starting.PositionSource | None = None,
        **options: object,
    ) -> Self:
        """Start a game that is saved nowhere. The arguments are those of `Saves.new`."""
        rules = games.load(title)
        choices = starting.read_choices(rules, options)
        log = MemoryLog({"game": rules.name, **rules.settings(choices)})
        log.append(*first_rows(starting.set_up(rules, choices, seed, position, None)), rules.codec)
        return cls(Save(log))

    @property
    def language(self) -> str | None:
        """The language that the game was started in, if one was named."""
        return self.home.settings.get("language") if self.home else None

    def refresh(self) -> None:
        """Read the save again, to see what other programs have done to it."""
        self._save = Save(self._save.log)

    # Answering

    def next(
        self,
        answer: str | None = None,
        *,
        until: int | None = None,
        ahead: bool = False,
        wait_before_automa: bool = False,
    ) -> Played:
        """Give an answer, if you have one, and play on until the player is needed again.

        `until` is a step after which to stop at the latest. An answer meant for the player's own
        turn is not let fall on a question that they have not seen, unless they answer `ahead`.
        With `wait_before_automa`, the end of their turn does not yet draw the automa's card.
        """
        if answer is not None and not ahead and self._has_unseen_question():
            raise Refused(Cause.NOT_ASKED_YET)
        stop = Stop(until, wait_before_automa)
        parts = [] if answer is None else self.split(answer)
        if parts[1:] and until is not None and until < self.step + len(parts):
            raise Unreadable(Cause.ONE_AT_A_TIME, first=parts[0])
        earlier = [self._play(part, Stop(after_step=self.step + 1)) for part in parts[:-1]]
        played = self._play(parts[-1] if parts else None, stop)
        steps = [step for part in (*earlier, played) for step in part.steps]
        events = [event for part in (*earlier, played) for event in part.events]
        return played._replace(steps=steps, events=events)

    def split(self, line: str) -> list[str]:
        """The answers in a line: itself, or the player's actions if `;` parts several."""
        if ";" not in line or self.open_step or (question := self.question) is None:
            return [line]
        return split_actions(self.rules, self.state, question, line)

    def check_may_act(self) -> None:
        """Refuse unless it is the player's turn, and they have not begun an action."""
        if self.over:
            raise Refused(Cause.GAME_OVER)
        if self.open_step:
            raise Refused(Cause.QUESTION_OPEN)
        if not self.is_players_turn:
            raise Refused(Cause.NOT_YOUR_TURN)

    def preview(self, answer: str) -> Preview:
        """Say what an answer would do, up to the first thing that is face down. Writes nothing."""
        if (question := self.question) is None:
            raise Refused(Cause.GAME_OVER) if self.over else Refused(Cause.NOT_YOUR_TURN)
        if (parts := self.split(answer))[1:]:
            raise Unreadable(Cause.ONE_AT_A_TIME, first=parts[0])
        stop = Stop(after_step=self.step + 1)
        progress = playing.dry_run(self._save, self._spelt_out(answer), stop)[1]
        step, told = self._steps_of(self.state, progress)[0], len(self._look_ahead().pending)
        reveals: tuple[type[Event], ...] = (Rolled, Dealt, PileShuffled, *self.rules.reveals)
        draws = (
            n for n, event in enumerate(step.events) if n >= told and isinstance(event, reveals)
        )
        seen = step.events[: next(draws, len(step.events))]
        is_cut = len(seen) < len(step.events)
        said = next(e for e in progress.events if isinstance(e, Answered) and e.key == question.key)
        step = step._replace(events=seen, after=self.state.after(seen), pauses=(told,), told=told)
        return Preview(said.words, step, None if is_cut else progress.question, is_cut)

    # Correcting

    def fix(self, words: str) -> Correction:
        """Say how the table differs from the program's board, as in `money 17`."""
        was_open = self.open_step
        return Correction(playing.fix(self._save, words), was_open, self.open_step)

    def note(self, fact: Input) -> Correction:
        """Record a printed fact for this game alone. `Saves.box` writes the box file too."""
        was_open = self.open_step
        playing.note(self._save, fact)
        return Correction([fact], was_open, self.open_step)

    # History

    def undo(self, steps: int | None = None, *, to: int | None = None) -> HeadChange:
        """Go back so many `steps`, or `to` just after one.

        With neither, drop the open step's answers or else go back to before the player's last
        report, action or fix.
        """
        if to is not None:
            return self._move_head("undo", lambda save: history.undo_to(save, to))
        if steps is not None:
            return self._move_head("undo", lambda save: history.undo_steps(save, steps))
        return self._move_head("undo", history.undo)

    def back(self) -> HeadChange:
        """Take back the last answer alone, and whatever followed from it."""
        return self._move_head("undo", history.retract)

    def redo(self) -> HeadChange:
        """Reverse the latest undo."""
        return self._move_head("redo", history.redo)

    def branch(
        self, name: str, *, at: int | None = None, reseed: str | int | None = None
    ) -> HeadChange:
        """Start a line of play just after a step, and move to it. `reseed` changes its future."""
        seed = None if reseed is None else str(reseed)
        return self._move_head("switch", lambda save: history.branch(save, name, at, seed))

    def switch(self, name: str) -> HeadChange:
        """Move to another branch."""
        return self._move_head("switch", lambda save: history.switch(save, name))

    def _play(self, answer: str | None, stop: Stop) -> Played:
        before, was_open = self.state, self.open_step
        progress = playing.play_on(self._save, self._spelt_out(answer), stop)
        if progress.question:
            self._looked_ahead = self.head, progress
        steps = self._steps_of(before, progress)
        if was_open and steps:
            steps[0] = _going_on(steps[0], was_open, answered=answer is not None)
        warning = self._keep_facts([*progress.events, *progress.pending])
        return Played(steps, progress.events, progress.pending, progress.question, warning)

    def _move_head(
        self,
        action: Literal["undo", "redo", "switch"],
        move: Callable[[Save], list[Event] | None],
    ) -> HeadChange:
        old_rows, old_table = self._save.rows, self.table
        appended = move(self._save) or []
        rows = self._save.rows
        shared = sum(old.id == new.id for old, new in zip(old_rows, rows, strict=False))
        undone, redone = ([row.event for row in line[shared:]] for line in (old_rows, rows))
        steps = list(whole_steps(self._save.fold(rows[:shared]), undone or redone))
        return HeadChange(action, old_table, self.table, undone, redone, steps, appended)

    def _has_unseen_question(self) -> bool:
        """A question with a fixed list of choices does not count: it refuses any other answer."""
        if self.over or self.question:
            return False
        progress = playing.dry_run(self._save, None, Stop())[1]
        return progress.is_open and progress.question is not None and not progress.question.choices

    def _spelt_out(self, answer: str | None) -> str | None:
        if answer is None or answer.strip() != DEFAULT:
            return answer
        question = self.question or playing.dry_run(self._save, None, Stop())[1].question
        if question and question.default is None:
            refusal = Unreadable(Cause.NO_DEFAULT)
            refusal.question = question
            raise refusal
        return question.default if question else answer

    def _steps_of(self, before: State, progress: Progress) -> list[StepEvents]:
        derived = list(dropwhile(lambda event: isinstance(event, Input), progress.events))
        facts = progress.events[: len(progress.events) - len(derived)]
        state = before.after(facts) if facts else before
        steps = list(whole_steps(state, derived))
        if progress.question:
            steps.append(unfinished_step(self.rules, steps[-1].after if steps else state, progress))
        return steps

    def _keep_facts(self, events: Sequence[Event]) -> Refused | None:
        """The game has the facts already, so a box file that cannot take them does not stop it."""
        try:
            if self.home:
                self.rules.keep_facts(self.home, self.state, events)
        except Refused as refusal:
            return refusal
        return None


def _going_on(step: StepEvents, was_open: StepEvents, *, answered: bool) -> StepEvents:
    """Who answers has seen the open step's moves. Who only asks again is shown them again."""
    told = len(was_open.events) if answered else None
    return step._replace(pauses=step.pauses or was_open.pauses, told=told)
