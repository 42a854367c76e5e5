"""One saved game, to play, look at and take back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import dropwhile
from pathlib import Path
from typing import Any, Generic, Literal, cast

from events.core import Answered, Dealt, Event, Input, PileShuffled, Rolled, Started
from events.log import LogError, MemoryLog, Trouble
from events.refusal import Refused
from events.rows import Row
from mautoma.api.answering import Answer, Ask, as_part_of, split_actions
from mautoma.api.results import (
    Correction,
    HeadChange,
    Played,
    Preview,
    S,
    StepEvents,
    paused_step,
    whole_steps,
)
from mautoma.api.view import View
from mautoma.engine.game import Game, Pause, Progress, Stop
from mautoma.engine.refusal import Cause, Unreadable
from mautoma.engine.ruleset import AnyRules
from mautoma.notation.game import notation_for
from mautoma.notation.question import Question
from mautoma.options.choices import Choices
from mautoma.options.game import Home, PositionSource, options_for
from mautoma.saves import history, playing
from mautoma.saves.archive import jsonl
from mautoma.saves.branch_tree import Branch, branches_of
from mautoma.saves.rows import first_rows
from mautoma.saves.save import Save
from mautoma.saves.verify import Difference, first_difference
from projections.face_down import as_shown


class Session(Generic[S]):
    """A game and its log. Each change is one commit: it is saved at once, whole or not at all.

    Every method that changes something may raise `Refused`, and then nothing has changed. If
    another program has moved the game since it was opened, the code is `save-moved`: `refresh`,
    and look before you try again.
    """

    def __init__(self, save: Save, home: Home | None = None) -> None:
        self._save, self.home = save, home

    def __repr__(self) -> str:
        return f"<Session {self.name}: {self.title}, branch {self.branch_name}, step {self.step}>"

    @classmethod
    def in_memory(
        cls,
        title: str,
        *,
        seed: str | int | None = None,
        position: PositionSource | None = None,
        **options: object,
    ) -> "Session[Any]":
        """Start a game whose log is in no file. The arguments are those of `Saves.new`."""
        kind = options_for(title)
        choices = kind.read(options)
        log = MemoryLog({"game": kind.rules.name, **kind.settings(choices)})
        log.append(*first_rows(kind.new_game(choices, seed, position)[1]), kind.rules.codec)
        return cls(Save(log))

    def refresh(self) -> None:
        """Read the save again, to see what other programs have done to it."""
        self._save = Save(self._save.log)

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
    def rules(self) -> AnyRules:
        return self._save.rules

    @property
    def started(self) -> Started:
        return self._save.started

    @property
    def choices(self) -> Choices:
        """The options that would start such a game again."""
        choices: Choices = options_for(self.title).choices_of(self.started, self._save.settings)
        return choices

    @property
    def preferences(self) -> Mapping[str, str]:
        """What the save keeps beside the game, such as `language`. None of it changes an event."""
        return self._save.settings

    @property
    def language(self) -> str | None:
        """The language that the game was started in, if one was named."""
        return self.preferences.get("language")

    def prefer(self, **preferences: str) -> None:
        """Change some of the `preferences`."""
        self._save.log.change_settings(preferences)
        self._save.settings |= preferences

    # Where it stands

    @property
    def game(self) -> Game[Any]:
        """A copy of the game in memory. Playing on it changes nothing here."""
        return self._save.game.copy()

    @property
    def state(self) -> S:
        """After the last whole step. It holds the face-down piles, and must not be changed."""
        return cast("S", self._save.state)

    @property
    def table(self) -> S:
        """As the table stands: the moves of an open step have been shown, so they are made."""
        return step.after if (step := self.open_step) else self.state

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
        """A number that grows with every change to the save, and that no other game shares."""
        return self._save.stamp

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
    def open_step(self) -> StepEvents[S] | None:
        """The step that is waiting for an answer, with its moves so far."""
        head = self._save.head
        if not (head.waiting or head.kept or self._save.open_answers):
            return None
        pause = self._save.game.pause
        return paused_step(self.rules, self.state, pause) if pause and pause.is_open else None

    @property
    def question(self) -> Question[Any] | None:
        """What the player is being asked: by an open step, or because it is their turn."""
        return self.coming_question if self.is_players_turn or self.open_step else None

    @property
    def coming_question(self) -> Question[Any] | None:
        """What the next step asks, whether it has been put yet or not."""
        return self._question_at(self._save.game.pause)

    def legal(self) -> list[str]:
        """The answers that would be accepted now, where the rules can list them."""
        question = self.coming_question
        return list(question.choices or map(str, self._save.game.legal_moves())) if question else []

    def example(self, question: Question[Any]) -> str:
        """An accepted answer that shows how one is written. `question.example` may be duller."""
        return notation_for(self.title).example(question, self.state)

    # The past

    def at(self, step: int | None = None) -> View[S]:
        """The game just after a step; by default, the last whole one."""
        state = self._save.state_at(step)
        earlier = self._save.steps[state.step - 1 :: -1]
        last_move = next((s.events for s in earlier if s.kind in ("automa", "player")), [])
        return View(self.rules, cast("S", state), last_move, self.over)

    def history(self, until: int | None = None, *, since: int = 1) -> Iterator[StepEvents[S]]:
        """Each whole step of this branch, from step `since` to step `until`."""
        last = self._step_number(until)
        state: Any = self._save.state_at(since - 1) if since > 1 else self.rules.begin(self.started)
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

    def export(self, failure: jsonl.Failure | None = None) -> str:
        """Every branch as `jsonl`, for `Saves.import_game`. A `failure` makes it a bug file."""
        return jsonl.export(self._save.log, failure).decode()

    # Answering

    def next(
        self,
        answer: object = None,
        *,
        until: int | None = None,
        ahead: bool = False,
        wait_before_automa: bool = False,
        confirm: bool = False,
        ask: Ask | None = None,
    ) -> Played[S]:
        """Give an answer, if you have one, and play on until the player is needed again.

        The answer is words, a value such as one of `Game.legal_moves`, or a list of answers that
        are all taken or none is. It is refused if another question comes first, unless `ahead` is
        set. `until` is a step after which to stop at the latest. With `wait_before_automa`, the
        end of the player's turn does not yet draw the automa's card.

        A front end that talks with a person sets `confirm`. The answer must then be to `question`,
        and words that could be meant in two ways raise `Ambiguous`, whose `readings` are to be
        offered. `ask` is called with any follow-up question, such as "Sell more?".
        """
        answers, played = answer if isinstance(answer, list) else [answer], list[Played[S]]()
        with self._save.change():
            for given in answers or [None]:
                parts = self._parts_of(given, until, ahead=ahead or bool(played), confirm=confirm)
                for place, part in enumerate(parts):
                    stop = Stop(self.step + 1 if parts[place + 1 :] else until, wait_before_automa)
                    with as_part_of(parts, place):
                        played.append(self._play(part, stop, confirm=confirm, ask=ask))
        steps = _joined([step for part in played for step in part.steps])
        events = [event for part in played for event in part.events]
        warning = self._keep_facts([*events, *played[-1].pending])
        return played[-1]._replace(steps=steps, events=events, warning=warning)

    def split(self, line: str) -> list[str]:
        """List the answers in a line: itself, or the player's actions if `;` parts several."""
        if ";" not in line or self.open_step or (question := self.question) is None:
            return [line]
        return split_actions(self._save.game, question, line)

    def check_may_act(self) -> None:
        """Refuse unless it is the player's turn, and they have not begun an action."""
        if self.over:
            raise Refused(Cause.GAME_OVER)
        if self.open_step:
            raise Refused(Cause.QUESTION_OPEN)
        if not self.is_players_turn:
            raise Refused(Cause.NOT_YOUR_TURN)

    def preview(self, answer: object) -> Preview[S]:
        """Say what an answer would do, up to the first thing that is face down. Writes nothing."""
        game = self.game
        if self.question is None or (asked := game.pause) is None:
            raise Refused(Cause.GAME_OVER) if self.over else Refused(Cause.NOT_YOUR_TURN)
        if isinstance(answer, str) and (parts := self.split(answer))[1:]:
            self.question.understand(parts[0])
            raise Unreadable(Cause.ONE_AT_A_TIME, first=parts[0])
        player = Answer(game, answer)
        with player.blamed():
            progress = game.play(player, Stop(after_step=self.step + 1))
        step, told = self._steps_of(self._save.game.state, progress)[0], len(asked.events)
        reveals: tuple[type[Event], ...] = (Rolled, Dealt, PileShuffled, *self.rules.reveals)
        draws = (n for n, e in enumerate(step.events) if n >= told and isinstance(e, reveals))
        seen = step.events[: next(draws, len(step.events))]
        is_cut = len(seen) < len(step.events)
        said = {event.key: event.words for event in progress.events if isinstance(event, Answered)}
        step = step._replace(events=seen, after=step.before.after(seen), pauses=(told,), told=told)
        then = None if is_cut else self._question_at(progress.pause)
        return Preview(said[asked.query.key], step, then, is_cut)

    # Correcting

    def fix(self, words: str) -> Correction[S]:
        """Say how the table differs from the program's board, as in `money 17`."""
        with self._save.change():
            was_open = self.open_step
            return Correction(playing.fix(self._save, words), was_open, self.open_step)

    def note(self, fact: Input) -> Correction[S]:
        """Record a printed fact for this game alone. `Saves.box` writes the box file too."""
        with self._save.change():
            was_open = self.open_step
            playing.note(self._save, fact)
            return Correction([fact], was_open, self.open_step)

    # History

    def undo(self, steps: int | None = None, *, to: int | None = None) -> HeadChange[S]:
        """Go back so many `steps`, or `to` just after one.

        With neither, drop the open step's answers or else go back to before the player's last
        report, action or fix.
        """
        if steps is not None and to is not None:
            raise Refused(Cause.STEPS_OR_TO)
        if to is not None:
            return self._move_head("undo", lambda save: history.undo_to(save, to))
        if steps is not None:
            return self._move_head("undo", lambda save: history.undo_steps(save, steps))
        return self._move_head("undo", history.undo)

    def back(self) -> HeadChange[S]:
        """Take back the last answer alone, and whatever followed from it."""
        return self._move_head("undo", history.retract)

    def redo(self) -> HeadChange[S]:
        """Reverse the latest undo."""
        return self._move_head("redo", history.redo)

    def branch(
        self, name: str, *, at: int | None = None, reseed: str | int | None = None
    ) -> HeadChange[S]:
        """Start a line of play just after a step, and move to it. `reseed` changes its future."""
        seed = None if reseed is None else str(reseed)
        return self._move_head("switch", lambda save: history.branch(save, name, at, seed))

    def switch(self, name: str) -> HeadChange[S]:
        """Move to another branch."""
        return self._move_head("switch", lambda save: history.switch(save, name))

    def _parts_of(
        self, answer: object, until: int | None, *, ahead: bool, confirm: bool
    ) -> Sequence[object]:
        """Part a line into its answers, and refuse one that would fall on an unseen question."""
        if answer is not None and self.question is None:
            if confirm:
                self.check_may_act()
            pause = None if ahead else self.game.play().pause
            coming = self._question_at(pause) if pause and pause.is_open else None
            if coming and not coming.choices:  # one with a list of choices refuses a stray answer
                raise Refused(Cause.NOT_ASKED_YET)
        parts: Sequence[object] = self.split(answer) if isinstance(answer, str) else [answer]
        if parts[1:] and until is not None and until < self.step + len(parts):
            raise Unreadable(Cause.ONE_AT_A_TIME, first=parts[0])
        return parts

    def _play(self, answer: object, stop: Stop, *, confirm: bool, ask: Ask | None) -> Played[S]:
        before, was_open = self.state, self.open_step
        player = Answer(self._save.game, answer, confirm=confirm, ask=ask)
        with player.blamed():
            progress = playing.play_on(self._save, None if answer is None else player, stop)
        steps, pause = self._steps_of(before, progress), progress.pause
        if was_open and steps:  # a player who answered has seen its moves: do not print them twice
            told = None if answer is None else len(was_open.events)
            steps[0] = steps[0]._replace(pauses=steps[0].pauses or was_open.pauses, told=told)
        pending, question = pause.events if pause else (), self._question_at(pause)
        return Played(steps, progress.events, pending, question, None, self.title, self.started)

    def _move_head(
        self,
        action: Literal["undo", "redo", "switch"],
        move: Callable[[Save], list[Event] | None],
    ) -> HeadChange[S]:
        with self._save.change():
            old_rows, old_table = self._save.rows, self.table
            appended = move(self._save) or []
            rows = self._save.rows
            shared = sum(old.id == new.id for old, new in zip(old_rows, rows, strict=False))
            undone, redone = ([row.event for row in line[shared:]] for line in (old_rows, rows))
            steps = list(whole_steps(self._save.fold(rows[:shared]), undone or redone))
            return HeadChange(action, old_table, self.table, undone, redone, steps, appended)

    def _question_at(self, pause: Pause[Any] | None) -> Question[Any] | None:
        return pause and notation_for(self.title).question(pause.query, pause.table)

    def _step_number(self, step: int | None) -> int:
        """The last whole step by default. Refuses one that this branch lacks."""
        return self.step if step is None else self._save.through(step)[-1].step

    def _steps_of(self, before: Any, progress: Progress[Any]) -> list[StepEvents[S]]:
        derived = list(dropwhile(lambda event: isinstance(event, Input), progress.events))
        facts = progress.events[: len(progress.events) - len(derived)]
        state = before.after(facts) if facts else before
        steps = list(whole_steps(state, derived))
        if progress.pause:
            steps.append(
                paused_step(self.rules, steps[-1].after if steps else state, progress.pause)
            )
        return steps

    def _keep_facts(self, events: Sequence[Event]) -> Refused | None:
        """Copy printed facts to the box file. The game has them, so a failure only warns."""
        try:
            if self.home:
                options_for(self.title).keep_facts(self.home, self.state, events)
        except Refused as refusal:
            return refusal
        return None


def _joined(steps: Sequence[StepEvents[S]]) -> list[StepEvents[S]]:
    """Make one step of the parts in which several answers played it."""
    whole: dict[int, StepEvents[S]] = {}
    for step in steps:
        whole[step.number] = step._replace(told=whole.get(step.number, step).told)
    return list(whole.values())
