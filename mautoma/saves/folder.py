"""The saves folder: where it is, which games it holds, and which is current."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from events.core import Event
from events.log import Log, LogError, Trouble
from events.refusal import Refused
from events.rows import HeadMove, Row
from mautoma import games
from mautoma.engine.faults import Fault
from mautoma.engine.game import AnyGame
from mautoma.saves import names
from mautoma.saves.files import claim, draft_of, replace_file
from mautoma.saves.rows import first_rows


def default_path() -> Path:
    if chosen := os.environ.get("MAUTOMA_SAVES"):
        return Path(chosen)
    root = Path(__file__).resolve().parents[2]
    if (root / "pyproject.toml").is_file() and (root / "saves").is_dir():
        return root / "saves"
    from platformdirs import user_data_path

    return user_data_path("mautoma", appauthor=False)


def title_of(log: Log) -> str:
    title = log.settings().get("game", "")
    if title not in games.TITLES:
        raise LogError(Trouble.DAMAGED, log.path, "unknown game")
    return title


class Folder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = Path(os.path.expanduser(path or default_path())).absolute()  # noqa: PTH111

    def make(self) -> None:
        with draft_of(self.path):
            self.path.mkdir(parents=True, exist_ok=True)

    def names(self) -> list[str]:
        """The saves, most recently played first."""
        found = []
        with suppress(OSError):
            for path in self.path.glob("*.db"):
                with suppress(OSError):
                    found.append((-path.stat().st_mtime_ns, path.stem))
        return [name for _, name in sorted(found)]

    def open(self, typed: str) -> Log:
        name = names.save_name(typed)
        if not os.path.isfile(self.file(name)):  # noqa: PTH113
            saves = self.names()
            name = names.find(name, saves) or ""
            if not name:
                raise Refused(Fault.NO_SUCH_SAVE, name=typed)
        return Log(self.file(name))

    def file(self, name: str) -> Path:
        return self.path / f"{name}.db"

    def current(self, title: str) -> str | None:
        """The current game of a title. If none is marked, or its file is gone, the last played."""
        with suppress(OSError, ValueError, Refused):
            name = names.save_name(self._pointer(title).read_text(encoding="utf-8"))
            if self.file(name).is_file():
                return name
        for name in self.names():
            with suppress(Refused):
                if title_of(self.open(name)) == title:
                    return name
        return None

    def in_progress(self) -> str | None:
        """Of the current games, the one that was last played or chosen."""
        touched = [
            (path.stat().st_mtime_ns, name)
            for title in games.TITLES
            if (name := self.current(title))
            for path in (self.file(name), self._pointer(title))
            if path.exists()
        ]
        return max(touched)[1] if touched else None

    def make_current(self, title: str, name: str) -> None:
        replace_file(self._pointer(title), name.encode())

    def create(
        self,
        game: AnyGame,
        events: Iterable[Event],
        name: str | None,
        settings: Mapping[str, str] | None = None,
    ) -> Log:
        return self.store(game, *first_rows(events), name, settings=settings)

    def store(
        self,
        game: AnyGame,
        rows: Sequence[Row],
        moves: Sequence[HeadMove],
        name: str | None,
        settings: Mapping[str, str] | None = None,
        stem: str | None = None,
    ) -> Log:
        """Write a new save, whole or not at all. Without a name it gets `stem` or a number."""
        taken = self.names()
        offers: Iterable[str] = names.numbered(stem or game.name, taken)
        if name is not None:
            name = names.save_name(name)
            offers = [] if names.find(name, taken) else [name]
        elif stem and not names.find(stem, taken):
            offers = [stem]
        self.make()
        with draft_of(self.file(name or game.name)) as draft:
            try:
                log = Log.create(draft, {"game": game.name, **(settings or {})})
                log.append(rows, moves, game.codec)
            except LogError as error:
                raise LogError(error.trouble, self.path, error.detail) from error
            for offer in offers:
                if not Path(f"{self.file(offer)}-journal").exists() and claim(
                    draft, self.file(offer)
                ):
                    return Log(self.file(offer))
        raise Refused(Fault.NAME_TAKEN, name=name or stem)

    def _pointer(self, title: str) -> Path:
        return self.path / f".current-{title}"
