"""The replies that several commands share."""

from string import ascii_lowercase
from typing import Any

from cli.terminal.context import Context
from cli.terminal.display.output import Output
from cli.terminal.display.status import print_explanation, print_status
from cli.terminal.display.steps import print_step
from cli.terminal.reply import REFUSED, Reply, Report, Waiting
from events.refusal import Refused
from mautoma import Question, Session
from mautoma.api.results import Correction, HeadChange, Played
from mautoma.engine.refusal import BadAnswer
from mautoma.notation.reading import suggested_line
from mautoma.wording import changes
from mautoma.wording.language import _, localised
from mautoma.wording.narration import narrate
from mautoma.wording.refusals import refusal_sentences


class Remark(Reply):
    """A line for people, of which JSON says nothing."""

    text: str
    style: str = ""

    def print(self, context: Context) -> None:
        context.out.say(self.text, self.style)


class Narrated(Reply):
    """What an answer led to."""

    session: Session
    played: Played
    at_prompt: bool = False

    def print(self, context: Context) -> None:
        for step in self.played.steps:
            told = narrate(self.session, step)
            print_step(context.out, told.after_offers() if self.at_prompt else told)

    def report(self, context: Context) -> Report:
        return Report(events=self.played.events)


class Explained(Reply):
    session: Session
    question: Question[Any]

    def print(self, context: Context) -> None:
        print_explanation(context, self.session, self.question)


class HeadMoved(Reply):
    """An undo, a redo or a switch, and how to make the table match."""

    session: Session
    change: HeadChange
    with_status: bool = True
    offers_back: bool = True

    def print(self, context: Context) -> None:
        out = context.out
        out.say(changes.headline(self.session, self.change), "bold")
        for line in changes.steps_named(self.session, self.change):
            out.say(f"  {line}", hang=6)
        if to_do := list(changes.table_changes(self.session, self.change)):
            out.say(_("On the table:"), "bold")
        for line in to_do:
            out.say(f"  {line}", hang=4)
        if self.offers_back and (hint := changes.gentler_way(self.change, context.prefix)):
            out.say(hint, "cyan")
        if self.with_status:
            print_status(context, self.session)

    def report(self, context: Context) -> Report:
        to_do = list(changes.table_changes(self.session, self.change))
        return Report({"changes": to_do}, self.change.events)


class Corrected(Reply):
    """A fix or a box correction may change the moves that an open step has shown."""

    session: Session
    correction: Correction

    def print(self, context: Context) -> None:
        steps = (self.correction.open_before, self.correction.open_now)
        before, now = (narrate(self.session, step) if step else None for step in steps)
        shown = before.sentences if before else []
        if shown == (now.sentences if now else []):
            return
        if shown:
            context.out.say(_("Take back the moves of the open turn: it starts again."), "bold")
        if now:
            print_step(context.out, now)

    def report(self, context: Context) -> Report:
        return Report(events=self.correction.events)


class Refusal(Reply):
    """A refused answer leaves its question open."""

    refusal: Refused

    @property
    def exit_code(self) -> int:
        return REFUSED

    def print(self, context: Context) -> None:
        context.out.stream.flush()
        print_refusal(context, self.refusal, context.terminal.err)

    def report(self, context: Context) -> Report:
        refusal, session = self.refusal, context.session
        error = {"code": refusal.code, "message": context.refusal_text(refusal)}
        asked = refusal.question if isinstance(refusal, BadAnswer) else None
        waiting = Waiting(asked) if session and not session.open_step else None
        return Report({"error": error}, waiting=waiting)


class Failure(Reply):
    """Wrong usage, or a bug of ours. The rules are not run again."""

    code: str
    message: str
    status: int

    @property
    def exit_code(self) -> int:
        return self.status

    def print(self, context: Context) -> None:
        context.out.stream.flush()
        err = context.terminal.err
        (err.say if err.is_terminal else err.line)(self.message, "red")

    def report(self, context: Context) -> Report:
        error = {"code": self.code, "message": self.message}
        return Report({"error": error}, waiting=Waiting() if context.session else None)


def print_refusal(context: Context, refusal: Refused, out: Output) -> None:
    """Print one line, or at a prompt the readings of an ambiguous answer, to pick from.

    A terminal too narrow for the line gets it parted so that an example stays whole.
    """
    terminal, typed = context.terminal, context.terminal.last_line
    if typed is not None and context.may_prompt:
        if isinstance(refusal, BadAnswer) and refusal.readings:
            terminal.offers = dict(zip(ascii_lowercase, refusal.readings, strict=False))
            out.say(_("That could mean one of these. Type its letter:"), "bold yellow")
            for letter, reading in terminal.offers.items():
                out.say(f"  {letter}. {localised(reading)}", hang=5)
            return
        asked = refusal.question if isinstance(refusal, BadAnswer) else None
        if (meant := suggested_line(typed, refusal)) and not (asked and asked.accepts("yes")):
            terminal.offers = {"yes": meant}
    sentences = refusal_sentences(refusal, context.session, context.prefix)
    line = " ".join(sentences)
    if not out.is_terminal:
        out.line(line)
        return
    for text in [line] if len(line) <= out.width else sentences:
        out.say(text, "red")
