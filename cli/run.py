"""One run of one command: its shared options, its save, and what it has to report."""

import json
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from cli.output import Output, write_bytes
from cli.screen import Screen, screen_for
from events.core import Event, Started
from events.log import LogError, Trouble
from events.refusal import Refused
from mautoma import games
from mautoma.engine.advance import Progress
from mautoma.engine.question import Question
from mautoma.engine.refusal import Cause
from mautoma.saves import playing
from mautoma.saves.folder import Folder
from mautoma.saves.save import Save
from projections.face_down import as_shown
from projections.state import State

DONE, REFUSED, WRONG_USAGE, WAITING, OUR_BUG = range(5)


class Run:
    def __init__(self, arguments: Sequence[str]) -> None:
        self.out, self.err = Output(sys.stdout), Output(sys.stderr)
        self.as_json = "--json" in arguments
        self.saves: Path | None = None
        self.name: str | None = None
        self.peek = False
        self.title = ""
        self.inside_play = False
        self.last_move_seen: int | None = None
        """Set by `play`: an answer is refused if the game has moved since its prompt."""
        self.attempt = list(arguments)
        """The arguments that would try the present input again, for a bug file."""
        self.starting: Started | None = None
        self.save: Save | None = None
        self.appended: list[Event] = []
        self.answers_dropped = 0

    @cached_property
    def folder(self) -> Folder:
        return Folder(self.saves)

    @property
    def screen(self) -> Screen[Any]:
        return screen_for(self.title)

    @property
    def may_prompt(self) -> bool:
        at_terminal = sys.stdin is not None and sys.stdin.isatty() and self.out.is_terminal
        return at_terminal and not self.as_json

    @property
    def prefix(self) -> str:
        """What the player types before a command's name."""
        return "" if self.inside_play else f"mautoma {self.title or 'GAME'} "

    def open(self) -> Save:
        name = self.name if self.name is not None else self.folder.current(self.title)
        if name is None:
            raise Refused(Cause.NO_GAME)
        save = Save(self.folder.open(name))
        if self.title not in ("", save.game.name):
            raise Refused(Cause.OTHER_GAME, name=save.name, title=games.TITLES[save.game.name])
        if self.last_move_seen not in (None, save.head.id):
            raise LogError(Trouble.MOVED, save.log.path)
        self.save, self.title = save, save.game.name
        return save

    @property
    def may_peek(self) -> bool:
        return self.peek or bool(self.save and self.save.state.over)

    def shown(self, events: Sequence[Event]) -> list[dict[str, Any]]:
        return [as_shown(event, self.may_peek) for event in events]

    def report(
        self, state: State | None = None, progress: Progress | None = None, **more: object
    ) -> None:
        """The one JSON object. `state` is for a view of an earlier moment."""
        fields: dict[str, object] = {}
        if save := self.save:
            if progress is None and state in (None, save.state):
                progress = playing.open_step(save)
            state = state or save.state
            fields = {
                "game": save.game.name,
                "name": save.name,
                "seed": state.seed,
                "branch": save.head.branch,
                "step": state.step,
                "to_move": state.to_move,
                "over": state.over,
                "events": self.shown(self.appended),
                "pending": self.shown(progress.pending if progress else []),
                "question": self._question(progress.question if progress else None),
            }
        elif progress is not None:
            fields = {"question": self._question(progress.question)}
        write_bytes(json.dumps(fields | more).encode() + b"\n")

    def _question(self, question: Question[Any] | None) -> dict[str, object] | None:
        if question is None:
            return None
        asking = self.screen.asking(question)
        return {
            "id": question.id,
            "text": "\n".join([asking.text, *asking.options]),
            "choices": question.choices and list(question.choices),
            "example": question.example,
        }
