"""What a command is handed: the shared options, the terminal, and the way to its game."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cli.terminal.display.output import Output
from cli.terminal.presenters import JsonPresenter, Presenter, TextPresenter
from cli.terminal.reply import Reply
from cli.terminal.terminal import Terminal
from events.refusal import Refused
from mautoma import Saves, Session
from mautoma.notation.catalogues import languages
from mautoma.wording.game import AnyWording, wording_for
from mautoma.wording.language import speak
from mautoma.wording.refusals import refusal_sentences


class Request(NamedTuple):
    """The options that work after any command, and where the command was typed."""

    title: str = ""
    saves: Path | None = None
    name: str | None = None
    peek: bool = False
    as_json: bool = False
    language: str | None = None
    """What `--lang` named. Otherwise a game speaks the language that it was started in."""
    inside_play: bool = False
    head_seen: int | None = None
    """Set by `play`: an answer is refused if the game has moved since its prompt."""


class Context:
    def __init__(
        self,
        arguments: Sequence[str],
        request: Request | None = None,
        terminal: Terminal | None = None,
    ) -> None:
        self.terminal = terminal or Terminal()
        self.request = request or Request(as_json="--json" in arguments)
        self.session: Session | None = None
        """The game that the command is about, once it is open."""
        self.attempt = list(arguments)
        """The arguments that would try the present input again, for a bug file."""

    @cached_property
    def saves(self) -> Saves:
        return Saves(self.request.saves)

    @cached_property
    def presenter(self) -> Presenter:
        return JsonPresenter(self) if self.request.as_json else TextPresenter(self)

    @property
    def out(self) -> Output:
        return self.terminal.out

    @property
    def title(self) -> str:
        return self.session.title if self.session else self.request.title

    @property
    def wording(self) -> AnyWording:
        return wording_for(self.title)

    @property
    def may_prompt(self) -> bool:
        return self.terminal.is_interactive and not self.request.as_json

    @property
    def prefix(self) -> str:
        """What the player types before a command's name."""
        return "" if self.request.inside_play else f"mautoma {self.title or 'GAME'} "

    def open(self) -> Session:
        """The game that `--name` picks, or else the current one."""
        name, title = self.request.name, self.request.title or None
        session = self.saves.current(title) if name is None else self.saves.open(name, title)
        if self.request.head_seen is not None:
            session.expect(self.request.head_seen)
        return self.about(session)

    def about(self, session: Session) -> Session:
        """Make a game the subject of the reply, and speak its language."""
        self.session = session
        if self.request.language is None and (own := session.language) and own in languages():
            speak(own)
        return session

    def show(self, reply: Reply) -> None:
        """Present a part of the reply, ahead of the one that the command returns."""
        self.presenter.show(reply)

    def refusal_text(self, refusal: Refused) -> str:
        return " ".join(refusal_sentences(refusal, self.session, self.prefix))
