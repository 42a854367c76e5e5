"""`mautoma tiletum box`: what is printed in the player's box."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, cast

import msgspec
import typer
from msgspec.structs import replace

from cli import options
from cli.changes import change_of_facts
from cli.dialogue import BACK, HELP, read_line
from cli.language import _
from cli.refusals import print_refusal
from cli.run import DONE, WAITING, Run
from cli.status import print_question
from cli.tiletum.box_file import DEFAULT_BOX, box_path, read_with_example
from cli.tiletum.box_view import known_lines, lacking_lines
from cli.tiletum.new import Automas
from events.refusal import Refused
from events.tiletum.box import Box, Players
from events.tiletum.moves import BoxCorrected
from mautoma.engine.advance import Progress
from mautoma.engine.question import Question
from mautoma.engine.refusal import suggesting
from mautoma.engine.words import Words
from mautoma.saves import playing
from mautoma.tiletum.box.editing import entry_named, lacking
from mautoma.tiletum.box.file import add_to_box
from projections.tiletum.box import merged

Fill = Annotated[bool, typer.Option("--fill", help="Ask for all that the box lacks. Enter skips.")]
Load = Annotated[
    Path | None,
    typer.Option(metavar="FILE", readable=False, help="Add the entries of another file."),
]
Which = Annotated[
    Path | None,
    typer.Option("--box", metavar="FILE", readable=False, help="The current game's if absent."),
]


def box(
    run: Run,
    words: options.Words = None,
    fill: Fill = False,
    answers: options.Answers = None,
    load: Load = None,
    which: Which = None,
    automas: Automas = None,
) -> int:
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
    editor = _Editor(run, which, automas)
    if load is not None:
        editor.add(replace(read_with_example(load, missing_ok=False), deal=None))
    if entry := options.one_answer(words):
        return editor.correct(entry[0], answers or [])
    if fill or answers:
        return editor.fill(answers or [])
    return editor.finish(None, show=load is None)


class _Editor:
    def __init__(self, run: Run, which: Path | None, automas: int | None) -> None:
        self.run = run
        has_game = run.name is not None or run.folder.current(run.title) is not None
        save = run.open() if has_game else None
        games_box = box_path(run, save) if save else None
        self.path = which.absolute() if which else games_box or run.folder.path / DEFAULT_BOX
        self.game = save if save and games_box == self.path and not save.state.over else None
        seats = len(self.game.state.seats) if self.game else 2
        self.players = cast("Players", str(automas + 1 if automas else seats))
        self.box = read_with_example(self.path)

    def add(self, facts: Box) -> None:
        """The game first, as for a fact learned in play."""
        run = self.run
        if self.game:
            with change_of_facts(run, self.game):
                playing.note(self.game, BoxCorrected(facts))
            run.appended.append(BoxCorrected(facts))
        run.folder.make()
        add_to_box(self.path, facts)
        self.box = merged(self.box, facts)

    def correct(self, text: str, answers: Sequence[str]) -> int:
        typed = Words(text)
        with suggesting(f"{self.run.prefix}box house-spaces paris 0 3"):
            question = entry_named(typed, self.box, self.players)
        if typed:
            with suggesting(f"{self.run.prefix}box {typed.spoken} {question.example}"):
                facts = question.read(typed)
                typed.end()
            self.add(facts)
        elif answers:
            self._take(question, answers[0])
        elif not (self.run.may_prompt and self._prompt(question)):
            return self.finish(question, entry=typed.spoken)
        return self.finish(None)

    def fill(self, answers: Sequence[str]) -> int:
        skipped: set[tuple[str, str]] = set()
        given = list(answers)
        while question := next(
            (q for q in lacking(self.box, self.players) if q.key not in skipped), None
        ):
            if given:
                self.run.answers_dropped = len(given) - 1
                self._take(question, given.pop(0))
            elif not (self.run.may_prompt and self._prompt(question)):
                return self.finish(question)
            skipped.add(question.key)
        return self.finish(None)

    def finish(
        self, question: Question[Any] | None, *, entry: str = "--answer", show: bool = False
    ) -> int:
        """`entry` is what to type before an answer to the question."""
        run = self.run
        missing = list(lacking(self.box, self.players))
        if run.as_json:
            lacks = [" ".join(q.key).strip() for q in missing]
            more = {"path": str(self.path), "box": msgspec.to_builtins(self.box), "lacks": lacks}
            run.report(progress=Progress(question=question), **more)
        elif question and not run.may_prompt:
            print_question(run, question, with_hint=False)
            run.out.say(
                _(
                    "Answer like this: {cmd}box {entry:word} '{example:word}'",
                    cmd=run.prefix,
                    entry=entry,
                    example=question.example,
                ),
                "cyan",
            )
        elif show:
            run.out.say(_("Box file: {path}", path=self.path), "bold")
            for line in (*known_lines(self.box), *lacking_lines(run, missing)):
                run.out.say(line, hang=6)
        else:
            run.out.say(_("Saved in {path}", path=self.path))
        return WAITING if question else DONE

    def _take(self, question: Question[Box], text: str) -> None:
        with suggesting(question.example):
            self.add(question.understand(text)[0])

    def _prompt(self, question: Question[Box]) -> bool:
        """False if the player leaves. Enter skips the question."""
        print_question(self.run, question, with_hint=False)
        while text := read_line(self.run):
            if text.lower() in BACK:
                self.run.out.say(
                    _(
                        "Correct an entry later, as in: {cmd}box house-spaces paris 0 3",
                        cmd=self.run.prefix,
                    )
                )
            elif text.lower() in HELP:
                self.run.out.say(self.run.screen.asking(question).explanation)
            else:
                try:
                    self._take(question, text)
                    break
                except Refused as refusal:
                    print_refusal(self.run.out, self.run, refusal)
        return text is not None
