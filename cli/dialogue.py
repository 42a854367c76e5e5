"""Playing on: taking answers, telling what happened, and putting the next question."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from cli.changes import change_of_line
from cli.language import _
from cli.refusals import print_refusal
from cli.run import DONE, WAITING, Run
from cli.screen import Line
from cli.status import print_explanation, print_question, print_status
from cli.story import print_told, tell, turn_so_far
from events.log import LogError
from events.refusal import Refused
from mautoma.engine.advance import Progress
from mautoma.engine.question import Question
from mautoma.saves import history, playing
from mautoma.saves.save import Save

HELP, BACK, QUIT = {"?", "help", "aiuto"}, {"back", "indietro"}, {"quit", "exit", "esci"}


class Dialogue:
    """`until` is the step after which to stop, if not the usual one."""

    def __init__(self, run: Run, save: Save, until: int | None = None) -> None:
        self.run, self.save, self.until = run, save, until
        self._shown: Sequence[Line] = ()

    def hold(self, answers: Sequence[str]) -> int:
        """Give the answers, then prompt for more if there is a terminal. Gives the exit code."""
        run, save = self.run, self.save
        wants_help = bool(answers) and answers[-1].strip().lower() in HELP
        answers = answers[:-1] if wants_help else answers
        if answers or wants_help:
            self._skip_what_was_shown()
        progress = Progress()
        for place, answer in enumerate(answers or [None], start=1):
            run.answers_dropped = max(len(answers) - place, 0)
            progress = self._take(answer)
        if wants_help and progress.question and not run.as_json:
            print_explanation(run, save, progress.question)
        if run.may_prompt and not run.inside_play:  # which has a prompt of its own
            progress = self._prompt_while_asked(progress)
        if run.as_json:
            run.report(progress=progress)
        elif not progress.question:
            print_status(run, save)
        elif not (run.may_prompt or run.inside_play):
            print_question(run, progress.question, with_hint=True)
        return WAITING if progress.question else DONE

    def _skip_what_was_shown(self) -> None:
        told = turn_so_far(self.save, self.run.screen)
        self._shown = told.lines if told else ()

    def _take(self, answer: str | None) -> Progress:
        run, save = self.run, self.save
        if answer is not None and answer.strip().lower() in BACK:
            with change_of_line(run, save, "undo"):
                history.retract(save)
            self._skip_what_was_shown()
            return playing.look_ahead(save) if save.head.waiting else Progress()
        run.attempt = [run.title, "next", *([] if answer is None else [f"--answer={answer}"])]
        before = deepcopy(save.state)
        progress = playing.play_on(save, answer, self.until)
        run.appended += progress.events
        run.screen.learned(run, save, progress.events + progress.pending)
        if not run.as_json:
            for told in tell(save.game, run.screen, before, progress.events + progress.pending):
                print_told(run.out, told, skip=self._shown)
                self._shown = () if told.is_whole else told.lines
        return progress

    def _prompt_while_asked(self, progress: Progress) -> Progress:
        while progress.question:
            print_question(self.run, progress.question, with_hint=False)
            answered = self._prompt(progress.question)
            if answered is None:
                self.run.out.say(_("Saved. Go on with: {cmd}next", cmd=self.run.prefix), "cyan")
                break
            progress = answered
        return progress

    def _prompt(self, question: Question[Any]) -> Progress | None:
        """None if the player leaves."""
        while (text := read_line(self.run)) is not None:
            if not text or text.lower() in HELP:
                print_explanation(self.run, self.save, question)
                continue
            try:
                return self._take(text)
            except LogError:
                raise
            except Refused as refusal:
                print_refusal(self.run.out, self.run, refusal)
        return None


def read_line(run: Run) -> str | None:
    """None for `quit`, Ctrl-C and the end of the input."""
    try:
        text = input("> ").strip()
    except (EOFError, KeyboardInterrupt):
        run.out.line("")
        return None
    except UnicodeError:
        return ""
    return None if text.lower() in QUIT else text
