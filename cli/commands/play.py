"""`play`: one prompt for a whole game. Each line runs as the one-shot command that it names."""

import shlex
import sys
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any

import typer

from cli.app import GENERAL, commands_of
from cli.commands.next import start_if_none
from cli.dialogue import HELP, QUIT, read_line
from cli.execute import execute
from cli.language import _, words
from cli.run import Run
from cli.screen import seat_name
from cli.status import print_question
from cli.story import verdict_text
from events.refusal import Refused
from mautoma.engine.question import Question
from mautoma.saves import playing
from mautoma.saves.save import Save

_ANSWERED_LIKE_NEXT = ("build", "link", "develop", "sell", "loan", "pass")
_FOLLOWS_CURRENT = ("new", "use", "import")


def play(run: Run) -> None:
    """Stay open for a whole game.

    Enter plays on, an answer needs no `next`, and every command works by its name.
    Tab completes. Ctrl-C, Ctrl-D or `quit` leaves, with everything saved.

    Example:
      mautoma GAME play
    """
    if run.as_json:
        raise typer.BadParameter("play is for people. Scripts use `next --json`.")
    at_terminal = run.may_prompt
    run.inside_play = True
    start_if_none(run)
    run.name = run.open().name
    run.out.say(_("Enter plays on · ? explains · help lists commands · quit leaves"), "cyan")
    sitting = Sitting(run)
    if at_terminal:
        from cli.prompt import terminal_prompt

        sitting.hold(terminal_prompt(sitting))
    else:
        sitting.hold(lambda: read_line(run) if sys.stdin else None)
    run.out.say(_("Saved. Go on with: mautoma {game} play", game=run.title), "cyan")


class Sitting:
    """What the prompt knows between one line and the next."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.save: Save = run.open()
        self.question: Question[Any] | None = None
        self._asked_at: int | None = None
        self._has_looked = False
        self.offers: Callable[[], list[str]] = list

    @property
    def commands(self) -> list[str]:
        own = commands_of(self.run.title)
        return [name for name in (*own, *GENERAL) if name not in ("play", *_ANSWERED_LIKE_NEXT)]

    def hold(self, prompt: Callable[[], str | None]) -> None:
        while True:
            self._look()
            self.run.out.stream.flush()
            text = prompt()
            if text is None or text.strip().lower() in QUIT:
                return
            self.take(text.strip())

    def take(self, text: str) -> None:
        first = text.split()[0].lower() if text else ""
        if first in HELP - {"?"}:
            self.run.out.say(
                _("Commands: {names:list}. Add --help to any.", names=self.commands), hang=2
            )
        elif first in self.commands and first != "next":
            self._execute(_split(text))
            self._has_looked = True
        elif first == "next":
            self._execute(_split(text), guarded=True)
        elif near := self._mistyped_command(text):
            self.run.out.say(
                _(
                    '"{word}" is not {kind}. Did you mean {near:word}?',
                    word=first,
                    kind=_("a command"),
                    near=near,
                ),
                "red",
            )
        elif not text and self.question:
            self._execute(["next", "--answer=?"])
        else:
            self._execute(["next", *(["--", text] if text else [])], guarded=True)

    def status(self) -> str:
        state, screen = self.save.state, self.run.screen
        if state.over:
            whose = verdict_text(state.scores)
        elif self.question:
            whose = _("to move: {seat}", seat=seat_name(state.to_move or ""))
        else:
            whose = _("Enter plays on")
        return " · ".join([screen.clock(state), *screen.status(state), whose])

    def _look(self) -> None:
        """Read the save again, since any terminal may have moved it, and put any new question."""
        save = self.save = self.run.open()
        progress = playing.open_step(save)
        if not (progress or save.state.over) and save.game.next_move(save.state).kind == "player":
            progress = playing.look_ahead(save)
        self.question = progress.question if progress else None
        is_buried = self._has_looked and progress is not None and progress.is_open
        if self.question and (self._asked_at != save.head.id or is_buried):
            print_question(self.run, self.question, with_hint=False)
        self._asked_at, self._has_looked = save.head.id, False
        self.offers = cache(lambda: list(self._offers()))

    def vocabulary(self) -> list[str]:
        return [words(word) for word in self.run.screen.vocabulary(self.save.state)]

    def _offers(self) -> Iterator[str]:
        screen = self.run.screen
        if self.question:
            yield from map(words, screen.answers(self.save.state, self.question))
        yield from (*self.commands, "back", "help", "quit")
        yield from (f"fix {words(subject)}" for subject in screen.fix_words())
        yield from (f"switch {name}" for name in self.save.branches)

    def _mistyped_command(self, text: str) -> str | None:
        """One word that is near a command's name, and that the open question would refuse."""
        near = get_close_matches(text.lower(), self.commands, n=1, cutoff=0.7)
        if not near or " " in text or text.lower() == "back":
            return None
        try:
            if self.question:
                self.question.understand(text)
                return None
        except Refused:
            pass
        return near[0]

    def _execute(self, arguments: list[str], *, guarded: bool = False) -> None:
        outer, command = self.run, arguments[0].lower()
        arguments = arguments if command in GENERAL else [outer.title, *arguments]
        run = Run(arguments)
        run.inside_play, run.saves, run.peek = True, outer.saves, outer.peek
        run.name = None if command in (*_FOLLOWS_CURRENT, *GENERAL) else outer.name
        run.last_move_seen = self.save.head.id if guarded else None
        execute(run, arguments)
        if command in _FOLLOWS_CURRENT and run.save:
            outer.name, outer.title, self._asked_at = run.save.name, run.save.game.name, None


def _split(text: str) -> list[str]:
    """Quotes group words, and a backslash is an ordinary character, as in a Windows path."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
    try:
        return list(lexer)
    except ValueError:
        return text.split()
