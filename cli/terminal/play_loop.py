"""The loop of `play`. Each line runs as the one-shot command that it names."""

import shlex
from collections.abc import Callable, Iterator
from difflib import get_close_matches

from cli.terminal.app import GENERAL, commands_of
from cli.terminal.context import Context
from cli.terminal.execute import execute
from cli.terminal.game import terminal_for
from cli.terminal.status import print_question
from cli.terminal.terminal import BACK, HELP, QUIT
from cli.wording.language import _, localised
from cli.wording.sentences import seat_name, verdict_text
from events.refusal import Refused
from mautoma import Session

_CHANGE_GAME = ("new", "use", "import")


class PlayLoop:
    def __init__(self, context: Context, session: Session) -> None:
        self.context, self.session = context, session
        self._asked_at: int | None = None
        """The head at which the question was last printed."""
        self._is_buried = False
        """Whether another command's output has come since."""

    @property
    def commands(self) -> list[str]:
        title = self.session.title
        hidden = ("play", *terminal_for(title).answer_commands)
        return [name for name in (*commands_of(title), *GENERAL) if name not in hidden]

    def run(self, prompt: Callable[[], str | None]) -> None:
        while True:
            self._look()
            self.context.out.stream.flush()
            text = prompt()
            if text is None or text.strip().lower() in QUIT:
                return
            self.take(text.strip())

    def take(self, text: str) -> None:
        first, question = text.split()[0].lower() if text else "", self.session.question
        out = self.context.out
        if first in HELP - {"?"}:
            out.say(_("Commands: {names:list}. Add --help to any.", names=self.commands), hang=2)
        elif first in self.commands:
            self._execute(_split(text))
        elif near := self._mistyped_command(text):
            facts = {"word": first, "kind": _("a command"), "near": near}
            out.say(_('"{word}" is not {kind}. Did you mean {near:word}?', **facts), "red")
        elif not text and question:
            has_default = question.default is not None and self.context.may_prompt
            self._execute(["next", "-" if has_default else "?"])
        else:
            self._execute(["next", *(["--", text] if text else [])])

    def status(self) -> str:
        session, narration = self.session, self.context.wording.narration
        if session.over:
            whose = verdict_text(session.state.scores)
        elif session.question:
            whose = _("to move: {seat}", seat=seat_name(session.to_move or "", session.state))
        else:
            whose = _("Enter plays on")
        return " · ".join(
            [narration.clock(session.state), *narration.standing(session.table), whose]
        )

    def phrases(self) -> Iterator[str]:
        """Whole lines for Tab to complete."""
        session = self.session
        yield from map(localised, session.legal() if session.question else ())
        yield from (*self.commands, "back", "help", "quit")
        yield from (f"fix {localised(subject)}" for subject in session.rules.fix_subjects)
        yield from (f"switch {branch.name}" for branch in session.branches())

    def words(self) -> list[str]:
        """Single words for Tab, where no phrase fits."""
        question = self.session.question
        of_question = question.shape.words() if question else ()
        return [localised(w) for w in (*of_question, *self.session.rules.words(self.session.state))]

    def _look(self) -> None:
        """Read the save again, since any terminal may have moved it, and put any new question."""
        session = self.session
        session.refresh()
        is_new = self._asked_at != session.head or (self._is_buried and session.open_step)
        if session.question and is_new:
            print_question(self.context, session.question)
        self._asked_at, self._is_buried = session.head, False

    def _mistyped_command(self, text: str) -> str | None:
        """One word that is near a command's name, and that the open question would refuse."""
        near = get_close_matches(text.lower(), self.commands, n=1, cutoff=0.7)
        if not near or " " in text or text.lower() in BACK:
            return None
        try:
            if self.session.question:
                self.session.question.understand(text)
                return None
        except Refused:
            pass
        return near[0]

    def _execute(self, arguments: list[str]) -> None:
        outer, command = self.context, arguments[0].lower()
        request = outer.request._replace(
            name=None if command in (*_CHANGE_GAME, *GENERAL) else self.session.name,
            head_seen=self.session.head if command == "next" else None,
        )
        arguments = arguments if command in GENERAL else [self.session.title, *arguments]
        inner = Context(arguments, request, outer.terminal)
        execute(arguments, inner)
        self._is_buried = command != "next"
        if command in _CHANGE_GAME and inner.session:
            self.session, self._asked_at = outer.about(inner.session), None


def _split(text: str) -> list[str]:
    """Quotes group words, and a backslash is an ordinary character, as in a Windows path."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
    try:
        return list(lexer)
    except ValueError:
        return text.split()
