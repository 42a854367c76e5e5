"""The saves folder: where it is, which games it holds, and which is current."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from events.core import Event
from events.log import Log, LogError, Trouble, is_save
from events.notices import Notice, notify
from events.refusal import Refused
from events.rows import HeadMove, Row
from mautoma import games
from mautoma.engine.faults import Fault
from mautoma.engine.ruleset import AnyRules
from mautoma.files.documents import expanded
from mautoma.files.writing import claim, draft_of, replace_file, same_file
from mautoma.saves import names
from mautoma.saves.rows import first_rows

ENDING = ".db"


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
    """A save's name is that of its file as the disk spells it, however the player types it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = expanded(path or default_path()).absolute()

    def make(self) -> None:
        with draft_of(self.path):
            self.path.mkdir(parents=True, exist_ok=True)

    def names(self) -> list[str]:
        """The saves, most recently played first."""
        return sorted(self._listed(), key=lambda name: (-_touched(self.file(name)), name))

    def find(self, typed: str) -> str | None:
        """The save that is meant, whatever the letter case, the form of accents or a last `.db`."""
        listed, name = self._listed(), typed.strip()
        spellings = (typed, name, name.removesuffix(ENDING))
        return next(filter(None, (names.find(spelling, listed) for spelling in spellings)), None)

    def open(self, typed: str) -> Log:
        if (name := self.find(typed)) is None:
            names.save_name(typed)  # what could never be a name is refused as that
            raise Refused(Fault.NO_SUCH_SAVE, name=typed)
        return Log(self.file(name))

    def file(self, name: str) -> Path:
        return self.path / f"{name}{ENDING}"

    def is_part_of_a_save(self, path: Path) -> bool:
        """Tell a save, damaged or renamed too, its journal and the mark of a current game."""
        if same_file(path, *map(self._pointer, games.TITLES)):
            return True
        with suppress(OSError, ValueError):
            is_named_so = path.name.lower().endswith((ENDING, f"{ENDING}-journal"))
            return path.exists() if is_named_so else is_save(path)
        return False

    def current(self, title: str) -> str | None:
        """Name a title's current game: the marked one, or else the last played.

        A marked game whose file is gone stays current while the title has others, so that none of
        them gets a move that was meant for it.
        """
        marked = self._marked(title)
        if marked and (found := self.find(marked)):
            return found
        last_played = self._last_played(title)
        return last_played and (marked or last_played)

    def in_progress(self) -> str | None:
        """Of the current games, the one that was last played or chosen."""
        touched = [
            (max(_touched(self.file(name)), _touched(self._pointer(title))), name)
            for title in games.TITLES
            if (name := self.current(title))
        ]
        return max(touched)[1] if touched else None

    def make_current(self, title: str, name: str) -> None:
        replace_file(self._pointer(title), os.fsencode(name))

    def notify_if_gone(self, title: str) -> None:
        """Give notice that a title's current game is missing, before a new one takes its place."""
        if (marked := self._marked(title)) and not self.find(marked):
            notify(Notice.GONE, self.file(marked))

    def create(
        self,
        rules: AnyRules,
        events: Iterable[Event],
        name: str | None,
        settings: Mapping[str, str] | None = None,
    ) -> Log:
        return self.store(rules, *first_rows(events), name, settings=settings)

    def store(
        self,
        rules: AnyRules,
        rows: Sequence[Row],
        moves: Sequence[HeadMove],
        name: str | None,
        settings: Mapping[str, str] | None = None,
        stem: str | None = None,
    ) -> Log:
        """Write a new save, whole or not at all. Without a name it gets `stem` or a number."""
        taken = self._listed()
        offers: Iterable[str] = names.numbered(stem or rules.name, taken)
        if name is not None:
            is_taken, name = self.find(name), names.save_name(name)
            offers = [] if is_taken or names.find(name, taken) else [name]
        elif stem and not names.find(stem, taken):
            offers = [stem]
        self.make()
        with draft_of(self.file(name or rules.name)) as draft:
            try:
                log = Log.create(draft, {"game": rules.name, **(settings or {})})
                log.append(rows, moves, rules.codec)
            except LogError as error:
                raise LogError(error.trouble, self.path, error.detail) from error
            for offer in offers:
                path = self.file(offer)
                if not Path(f"{path}-journal").exists() and claim(draft, path):
                    notify(Notice.SAVED, path)
                    return Log(path)
        raise Refused(Fault.NAME_TAKEN, name=name or stem)

    def _listed(self) -> list[str]:
        """Hidden files, such as the `._NAME.db` that macOS leaves on some disks, are no saves."""
        try:
            with os.scandir(self.path) as entries:
                files = [e.name for e in entries if e.name.endswith(ENDING) and _is_file(e)]
        except (OSError, ValueError):
            return []
        return sorted(name.removesuffix(ENDING) for name in files if not name.startswith("."))

    def _marked(self, title: str) -> str:
        try:
            return os.fsdecode(self._pointer(title).read_bytes())
        except (OSError, ValueError):
            return ""

    def _last_played(self, title: str) -> str | None:
        for name in self.names():
            with suppress(Refused):
                if title_of(Log(self.file(name))) == title:
                    return name
        return None

    def _pointer(self, title: str) -> Path:
        return self.path / f".current-{title}"


def _is_file(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_file()
    except OSError:  # such as a link that leads to itself
        return False


def _touched(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except (OSError, ValueError):
        return 0
