"""One saved game, to play, look at and take back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, dropwhile, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, cast

from events.core import (
    Answered,
    Dealt,
    Event,
    Fixed,
    Input,
    PileShuffled,
    Resigned,
    Rolled,
    Started,
)
from events.log import LogError, MemoryLog, Trouble
from events.refusal import Refused
from events.rows import Row
from mautoma.api import bgstats
from mautoma.api.amending import (
    Amendment,
    GivenAnswer,
    answers_in,
    changed_moves,
    chosen_answer,
    net_change,
)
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
from mautoma.saves import amending, history, names, playing
from mautoma.saves.archive import jsonl
from mautoma.saves.branch_tree import Branch, branches_of
from mautoma.saves.codes import Obstacle
from mautoma.saves.inputs import questions_in
from mautoma.saves.rows import first_rows
from mautoma.saves.save import Save
from mautoma.saves.verify import Difference, first_difference
from projections.branches import deleted_branches
from projections.face_down import as_shown

if TYPE_CHECKING:
    from mautoma.api.coaching.reviewing import Reviewing
    from mautoma.coach.results import Hint, Review, SecondTry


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
    def resigned(self) -> bool:
        return self.state.scores.resigned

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

    @property
    def can_go_back(self) -> bool:
        """Whether `back` has an answer, a fix or a resignation to take back."""
        return any(isinstance(row.event, Answered | Fixed | Resigned) for row in self.rows())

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

    def as_it_stands(self) -> View[S]:
        """The table as the player sees it: as `at`, with the moves of any open step made."""
        view, step = self.at(), self.open_step
        return (
            view._replace(state=step.after, last_move=step.events or view.last_move)
            if step
            else view
        )

    def history(self, until: int | None = None, *, since: int = 1) -> Iterator[StepEvents[S]]:
        """Each whole step of this branch, from step `since` to step `until`."""
        last = self._step_number(until)
        state: Any = self._save.state_at(since - 1) if since > 1 else self.rules.begin(self.started)
        for step in self._save.steps[max(since - 1, 0) : last]:
            events = [e for e in step.events if not isinstance(e, Started | Answered)]
            after = state.after([*events, *step.after])
            yield StepEvents(step.number, step.kind, step.seat, state, events, after, step.after)
            state = after

    def latest_steps(self) -> list[StepEvents[S]]:
        """List the steps from that of the last answer on, any open one included.

        The first one is `told` as far as that answer's question, as it is in a `Played`.
        """
        answered = (row.step for row in reversed(self.rows()) if isinstance(row.event, Answered))
        steps = self._steps_since(first := next(answered, 1))
        if steps and (places := [one.place for one in questions_in(self._save, first).values()]):
            steps[0] = steps[0]._replace(pauses=steps[0].pauses or places, told=places[-1])
        return steps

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

    def deleted_branches(self) -> list[str]:
        """Name the branches that `restore_branch` can bring back, latest first."""
        return [head.branch for head in deleted_branches(self._save.head_moves)]

    def free_branch_name(self, stem: str) -> str:
        """Return the first of `stem-1`, `stem-2` and so on that no branch has."""
        return next(names.numbered(stem, self._save.branches))

    def answers(self, step: int) -> list[GivenAnswer[S]]:
        """List the answers given in a step, which may be the open one, or else its fix."""
        return answers_in(self._save, step)

    def latest_answers(self, count: int = 10) -> list[GivenAnswer[S]]:
        """List the last answers and fixes of this branch, latest first."""
        steps = range(self._save.rows[-1].step, 1, -1)
        return list(islice(chain.from_iterable(self.answers(n)[::-1] for n in steps), count))

    def recent_head_changes(self) -> list[HeadChange[S]]:
        """Say how the game came here, if not by play: by undos, redos, a switch or an amendment.

        The first change spans a whole run of undos or redos. If that has several, a second change
        is the last of them alone.
        """
        action, starts = history.latest_run(self._save.head_moves)
        kind = action if action in ("undo", "redo") else "switch"
        earlier = (Session[S](Save(self._save.log, moves)) for moves in starts)
        changes = [self._change_from(session, kind) for session in earlier]
        return list(map(net_change, changes)) if action == "amend" else changes

    def verify(self, until: int | None = None) -> Difference | None:
        """Run today's rules on this branch's inputs, and give the first event that differs."""
        return first_difference(self.rules, self._save.steps[: self._step_number(until)])

    def export(self, failure: jsonl.Failure | None = None) -> str:
        """Every branch as `jsonl`, for `Saves.import_game`. A `failure` makes it a bug file."""
        return jsonl.export(self._save.log, failure).decode()

    def bgstats_link(self, player: str = "You") -> str:
        """Give the link that logs this finished play in the BG Stats app."""
        return bgstats.link(self._save, player)

    # Answering

    def next(
        self,
        answer: object = None,
        *,
        until: int | None = None,
        ahead: bool = False,
        wait_before_automa: bool = False,
        wait_after_round: bool = False,
        confirm: bool = False,
        ask: Ask | None = None,
    ) -> Played[S]:
        """Give an answer, if you have one, and play on until the player is needed again.

        The answer is words, a value such as one of `Game.legal_moves`, or a list of answers that
        are all taken or none is. It is refused if another question comes first, unless `ahead` is
        set. `until` is a step after which to stop at the latest. With `wait_before_automa`, the
        end of the player's turn does not yet draw the automa's card. With `wait_after_round`, the
        end of a round does not run on into a step that starts the next.

        A front end that talks with a person sets `confirm`. The answer must then be to `question`,
        and words that could be meant in two ways raise `Ambiguous`, whose `readings` are to be
        offered. `ask` is called with any follow-up question, such as "Sell more?".
        """
        answers, played = answer if isinstance(answer, list) else [answer], list[Played[S]]()
        with self._save.change():
            for given in answers or [None]:
                parts = self._parts_of(given, until, ahead=ahead or bool(played), confirm=confirm)
                for place, part in enumerate(parts):
                    last = self.step + 1 if parts[place + 1 :] else until
                    stop = Stop(last, wait_before_automa, wait_after_round)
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

    def resign(self) -> Played[S]:
        """End the game as a loss. It is a step, so `undo` takes it back."""
        with self._save.change():
            before, events = self.state, playing.resign(self._save)
        steps = list(whole_steps(before, events))
        return Played(steps, events, (), None, None, *self._subject)

    # Correcting

    def fix(self, words: str) -> Correction[S]:
        """Say how the table differs from the program's board, as in `money 17`."""
        with self._save.change():
            was_open, before = self.open_step, self.state
            events = playing.fix(self._save, words)
            return Correction(events, was_open, self.open_step, next(whole_steps(before, events)))

    def note(self, fact: Input) -> Correction[S]:
        """Record a printed fact for this game alone. `Saves.box` writes the box file too."""
        with self._save.change():
            was_open = self.open_step
            playing.note(self._save, fact)
            return Correction([fact], was_open, self.open_step)

    def amend(
        self, step: int, answer: object, *, which: int | None = None, confirm: bool = False
    ) -> Amendment[S]:
        """Change an answer or a fix of a past step, and play every later input again.

        `which` picks among several `answers` of the step, and `confirm` is as for `next`. The old
        line lives on as a branch. If a later input no longer fits, the code is `amend-conflict`,
        and the facts name its `step`.
        """
        with self._save.change():
            given, words = chosen_answer(self._save, step, which), str(answer)
            player = Answer(self._save.game, answer, confirm=confirm)
            with player.blamed():
                if given.question:
                    words = player(given.question.query, given.table).words
                elif given.is_fix:
                    words = notation_for(self.title).fix(words, given.table).words
                if words == given.words:
                    raise Refused(Obstacle.SAME_ANSWER)
                done = self._amend(
                    step, lambda: amending.amend(self._save, step, given.which, words)
                )
        warning = self._keep_facts(done.change.redone)
        return done._replace(was=given.words, now=words, warning=warning)

    def amend_facts(self, facts: Input) -> Amendment[S]:
        """Correct printed facts from the set-up on, so that the points already scored change too.

        `facts` come from `Saves.box().read`. The game's box file gets them as well.
        """
        with self._save.change():
            done = self._amend(1, lambda: amending.amend_facts(self._save, facts))
        return done._replace(warning=self._write_facts([facts]))

    def preview_amend(
        self, step: int, answer: object, *, which: int | None = None, confirm: bool = False
    ) -> Amendment[S]:
        """Say what `amend` would do. Writes nothing."""
        return self._scratch().amend(step, answer, which=which, confirm=confirm)

    def preview_amend_facts(self, facts: Input) -> Amendment[S]:
        """Say what `amend_facts` would do. Writes nothing."""
        return self._scratch().amend_facts(facts)

    # The Brass coach. It is imported only when it is asked.

    def hint(self, cards: str | None = None) -> "list[Hint]":
        """Give the best few answers to what is asked. `cards` names real cards that you hold."""
        from mautoma.api.coaching.hinting import hint

        return hint(self.game, self.question, cards)

    def review(self, *, jobs: int = 1) -> "Review":
        """Judge each of your actions on this branch, in so many processes. It takes seconds."""
        return self.reviewing(jobs=jobs).finish()

    def reviewing(self, *, jobs: int = 1) -> "Reviewing":
        """Begin a review that does a little work for each item taken from it."""
        from mautoma.api.coaching.reviewing import Reviewing

        return Reviewing(self.started, self.history(), jobs)

    def retry(self, step: int) -> HeadChange[S]:
        """Start a branch just before one of your actions, to try another."""
        from mautoma.api.coaching.retrying import retry

        return self._move_head("switch", lambda save: retry(save, step))

    def second_try(self, played: Played[S] | None = None) -> "SecondTry | None":
        """On a `retry` branch, compare your new action with the old.

        Given `played`, it does so only if that made the new action.
        """
        if not self.branch_name.startswith("retry-"):
            return None
        from mautoma.api.coaching.retrying import second_try

        return second_try(self._save, played)

    # History

    def undo(
        self, steps: int | None = None, *, to: int | None = None, reask: bool = False
    ) -> HeadChange[S]:
        """Go back so many `steps`, or `to` just after one.

        With neither, drop the open step's answers or else go back to before the player's last
        report, action or fix. Printed facts are remembered, unless `reask` is set.
        """
        if steps is not None and to is not None:
            raise Refused(Cause.STEPS_OR_TO)
        if to is not None:
            return self._take_back(lambda save: history.undo_to(save, to), reask)
        if steps is not None:
            return self._take_back(lambda save: history.undo_steps(save, steps), reask)
        return self._take_back(history.undo, reask)

    def back(self, *, reask: bool = False) -> HeadChange[S]:
        """Take back the last answer alone, and whatever followed from it. `reask` as for `undo`."""
        return self._take_back(history.retract, reask)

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

    def delete_branch(self, name: str) -> str:
        """Take a side line out of the tree, and return its name as the save spells it."""
        with self._save.change():
            return history.delete_branch(self._save, name)

    def restore_branch(self, name: str) -> str:
        """Bring a deleted line back, and return its name, which is numbered if it is taken."""
        with self._save.change():
            return history.restore_branch(self._save, name)

    @property
    def _subject(self) -> tuple[str, Started, Mapping[str, str]]:
        """What the wording of a `Played` needs to know of its game."""
        return self.title, self.started, self.preferences

    def _scratch(self) -> "Session[S]":
        """Return this moment as a session that writes nothing."""
        return Session(self._save.scratch())

    def _amend(self, step: int, replay: Callable[[], str]) -> Amendment[S]:
        old, was_asking = self._scratch(), self.question is not None
        kept_as, save = replay(), self._save
        pause = save.game.pause
        if was_asking and not (self.over or save.head.kept) and (pause is None or pause.is_open):
            playing.play_on(save, None, Stop())
        change = self._change_from(old, "switch")
        moves = list(changed_moves(old._steps_since(step), self._steps_since(step)))
        return Amendment(step, "", "", moves, net_change(change), kept_as, change.redone)

    def _steps_since(self, step: int) -> list[StepEvents[S]]:
        return [*self.history(since=step), *filter(None, [self.open_step])]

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
        return Played(steps, progress.events, pending, question, None, *self._subject)

    def _take_back(self, move: Callable[[Save], None], reask: bool) -> HeadChange[S]:
        return self._move_head(
            "undo", partial(history.forgetting, take_back=move) if reask else move
        )

    def _move_head(
        self,
        action: Literal["undo", "redo", "switch"],
        move: Callable[[Save], list[Event] | None],
    ) -> HeadChange[S]:
        with self._save.change():
            old = self._scratch()
            appended = move(self._save) or []
            return self._change_from(old, action)._replace(events=appended)

    def _change_from(
        self, old: "Session[S]", action: Literal["undo", "redo", "switch"]
    ) -> HeadChange[S]:
        old_rows, rows = old.rows(), self.rows()
        shared = sum(was.id == now.id for was, now in zip(old_rows, rows, strict=False))
        undone, redone = ([row.event for row in line[shared:]] for line in (old_rows, rows))
        fork = self._save.fold(rows[:shared])
        steps = list(whole_steps(fork, undone or redone))
        was, now = old._moves_after(fork.step), self._moves_after(fork.step)
        return HeadChange(action, old.table, self.table, undone, redone, steps, (), was, now)

    def _moves_after(self, step: int) -> list[Event]:
        logged = (row.event for row in self.rows() if row.step > step)
        pending = open_step.events if (open_step := self.open_step) else ()
        return [*(event for event in logged if not isinstance(event, Answered)), *pending]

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
        """Copy what answers taught to the box file. An input only restates what that has."""
        return self._write_facts([event for event in events if not isinstance(event, Input)])

    def _write_facts(self, events: Sequence[Event]) -> Refused | None:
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
