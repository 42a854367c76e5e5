"""`mautoma tiletum box`: what is printed in the player's box."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from cli.terminal import options
from cli.terminal.context import Context
from cli.terminal.dialogue import dropping
from cli.terminal.replies import Corrected, print_refusal
from cli.terminal.reply import DONE, WAITING, Reply, Report, Waiting
from cli.terminal.status import print_question
from cli.terminal.terminal import BACK, HELP
from cli.terminal.tiletum.game import Automas
from cli.wording.language import _
from cli.wording.tiletum.box import known_lines, lacking_lines
from events.refusal import Refused
from events.tiletum.box import Box
from mautoma import Question
from mautoma.api.box import BoxEditor
from mautoma.api.results import Correction
from mautoma.engine.question import Key
from mautoma.engine.refusal import suggesting
from mautoma.engine.words import Words

Fill = Annotated[bool, typer.Option("--fill", help="Ask for all that the box lacks. Enter skips.")]
Load = Annotated[
    Path | None,
    typer.Option(metavar="FILE", readable=False, help="Add the entries of another file."),
]
Which = Annotated[
    Path | None,
    typer.Option("--box", metavar="FILE", readable=False, help="The current game's if absent."),
]


class BoxShown(Reply):
    """`entry` is what to type before an answer to `question`."""

    editor: BoxEditor
    question: Question[Box] | None = None
    entry: str = "--answer"
    in_full: bool = False

    @property
    def exit_code(self) -> int:
        return WAITING if self.question else DONE

    def print(self, context: Context) -> None:
        out, editor = context.out, self.editor
        if self.question and not context.may_prompt:
            print_question(context, self.question)
            facts = {"cmd": context.prefix, "entry": self.entry, "example": self.question.example}
            out.say(_("Answer like this: {cmd}box {entry:word} '{example:word}'", **facts), "cyan")
        elif self.in_full:
            out.say(_("Box file: {path}", path=editor.path), "bold")
            for line in (
                *known_lines(editor.facts),
                *lacking_lines(editor.lacking(), context.prefix),
            ):
                out.say(line, hang=6)
        else:
            out.say(_("Saved in {path}", path=editor.path))

    def report(self, context: Context) -> Report:
        fields = {
            "path": str(self.editor.path),
            "box": msgspec.to_builtins(self.editor.facts),
            "lacks": [" ".join(question.key).strip() for question in self.editor.lacking()],
        }
        return Report(fields, waiting=Waiting(self.question))


def box(
    context: Context,
    words: options.AnswerWords = None,
    fill: Fill = False,
    answers: options.Answers = None,
    load: Load = None,
    which: Which = None,
    automas: Automas = None,
) -> Reply:
    """Show what the box file knows and lacks; fill it in, or correct it.

    A correction holds for the current game too. The entries are routes, house-spaces,
    pillar-spaces, contract-spaces, fair-slots, king-track, corruption-tokens, town-tiles,
    action-card, fair-card, character-card, rooms, wheel-turn, king-points and fair-value.
    The values below are made up: give those of your box.

    Example:
      mautoma tiletum box
      mautoma tiletum box --fill
      mautoma tiletum box routes paris tiletum, troyes, bordeaux 2
      mautoma tiletum box house-spaces paris 0 3
      mautoma tiletum box action-card 1 bonus / fair / king architect drawn
    """
    has_game = context.request.name is not None or context.saves.current_name(context.title)
    editor = context.saves.box(which, game=context.open() if has_game else None, automas=automas)
    interview = _Interview(context, editor)
    if load is not None:
        interview.tell(editor.load(load))
    if entry := options.one_answer(words):
        return interview.correct(entry, answers or [])
    if fill or answers:
        return interview.fill(answers or [])
    return BoxShown(editor, in_full=load is None)


class _Interview:
    def __init__(self, context: Context, editor: BoxEditor) -> None:
        self.context, self.editor = context, editor

    def tell(self, correction: Correction) -> None:
        if self.editor.game:
            self.context.show(Corrected(self.editor.game, correction))

    def correct(self, text: str, answers: Sequence[str]) -> Reply:
        typed, prefix = Words(text), self.context.prefix
        with suggesting(f"{prefix}box house-spaces paris 0 3"):
            question = self.editor.entry(typed)
        if typed:
            with suggesting(f"{prefix}box {typed.spoken} {question.example}"):
                self.tell(self.editor.correct(text))
        elif answers:
            self._take(question, answers[0])
        elif not (self.context.may_prompt and self._prompt(question)):
            return BoxShown(self.editor, question, entry=typed.spoken)
        return BoxShown(self.editor)

    def fill(self, answers: Sequence[str]) -> Reply:
        skipped: set[Key] = set()
        given = list(answers)
        while question := next((q for q in self.editor.lacking() if q.key not in skipped), None):
            if given:
                with dropping(len(given) - 1):
                    self._take(question, given.pop(0))
            elif not (self.context.may_prompt and self._prompt(question)):
                return BoxShown(self.editor, question)
            skipped.add(question.key)
        return BoxShown(self.editor)

    def _take(self, question: Question[Box], text: str) -> None:
        with suggesting(question.example):
            self.tell(self.editor.answer(question, text))

    def _prompt(self, question: Question[Box]) -> bool:
        """False if the player leaves. Enter skips the question."""
        context = self.context
        print_question(context, question)
        while text := context.terminal.read_line():
            if text.lower() in BACK:
                context.out.say(
                    _(
                        "Correct an entry later, as in: {cmd}box house-spaces paris 0 3",
                        cmd=context.prefix,
                    )
                )
            elif text.lower() in HELP:
                context.out.say(context.wording.questions.worded(question).explanation)
            else:
                try:
                    self._take(question, text)
                    break
                except Refused as refusal:
                    print_refusal(context, refusal, context.out)
        return text is not None
