"""A folder of saved games."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from events.core import Event
from events.log import Log
from events.refusal import Refused
from mautoma import games
from mautoma.api.importing import Trial, library_views, try_out
from mautoma.api.record import Tally, tallies
from mautoma.api.session import Session
from mautoma.engine.faults import Fault
from mautoma.engine.refusal import Cause
from mautoma.files.documents import blaming, expanded
from mautoma.options.choices import Choices
from mautoma.options.game import Home, PathLike, PositionSource, options_for
from mautoma.saves.archive import jsonl as archive
from mautoma.saves.folder import Folder
from mautoma.saves.save import Save
from mautoma.saves.summary import Summary, summarise_all

if TYPE_CHECKING:
    from mautoma.api.box import BoxEditor


class Listing(NamedTuple):
    """The saves that open, most recently played first, and what is wrong with each other one."""

    games: list[Summary]
    unreadable: dict[str, Refused]

    def record(self) -> list[Tally]:
        """The player's wins and scores."""
        return tallies(self.games)


class Imported(NamedTuple):
    """`failure` is set for a bug file, and holds the command that failed."""

    session: Session
    failure: archive.Failure | None


class Saves:
    """The games in a folder. With no folder, those of the `mautoma` command."""

    def __init__(self, folder: PathLike | None = None) -> None:
        self._folder = Folder(None if folder is None else Path(folder))

    def __repr__(self) -> str:
        return f"Saves({str(self.path)!r})"

    def __contains__(self, name: str) -> bool:
        """Whether `open` would find a save by this name."""
        return self._folder.find(name) is not None

    @property
    def path(self) -> Path:
        return self._folder.path

    def new(
        self,
        title: str,
        *,
        seed: str | int | None = None,
        name: str | None = None,
        position: PositionSource | None = None,
        language: str | None = None,
        **options: object,
    ) -> Session:
        """Start a game and make it current. `options` are those of the `new` command.

        `position` is a position file, or a dictionary with its keys. `language` is the one in
        which the commands will tell this game. A save is never overwritten.
        """
        choices = options_for(title).read(options)
        return self.start(
            title, choices, seed=seed, name=name, position=position, language=language
        )

    def start(
        self,
        title: str,
        choices: Choices,
        *,
        seed: str | int | None = None,
        name: str | None = None,
        position: PositionSource | None = None,
        language: str | None = None,
    ) -> Session:
        """As `new`, with the options as one value, such as another game's `choices`."""
        options, rules = options_for(title), games.load(title)
        events = options.new_game(choices, seed, position, self.path)[1]
        settings = options.settings(choices) | ({"language": language} if language else {})
        self._folder.notify_if_gone(rules.name)
        return self._made_current(self._folder.create(rules, events, name, settings))

    def open(self, name: str, title: str | None = None) -> Session:
        """Open a save by its name, in any letter case. With `title`, refuse another game's."""
        session = self._session(self._folder.open(name))
        if title not in (None, session.title):
            printed = games.TITLES[session.title].printed
            raise Refused(Fault.OTHER_GAME, name=session.name, title=printed)
        return session

    def current(self, title: str | None = None) -> Session:
        """Open a title's current game; with no title, the one last played or chosen."""
        if (name := self.current_name(title)) is None:
            raise Refused(Cause.NO_GAME)
        if name not in self:
            raise Refused(Fault.CURRENT_GONE, name=name, folder=self.path)
        return self.open(name, title)

    def current_name(self, title: str | None = None) -> str | None:
        """Name the game that `current` opens, or that it refuses because its file is gone."""
        return self._folder.current(games.load(title).name) if title else self._folder.in_progress()

    def use(self, name: str) -> Session:
        """Make a save the current game of its title."""
        return self._made_current(self._folder.open(name))

    def names(self) -> list[str]:
        """Most recently played first."""
        return self._folder.names()

    def listing(self) -> Listing:
        return Listing(*summarise_all(self._folder))

    def import_game(
        self, path: PathLike, name: str | None = None, *, trial: Trial = library_views
    ) -> Imported:
        """Read a `jsonl` export as a new save, and make it current.

        Where it differs from what the rules would have written, it must first pass the `trial`.
        """
        contents = archive.read(Path(path))
        with blaming(Path(path)):
            try_out(contents, trial)
        session = self._made_current(archive.restore(self._folder, contents, name))
        return Imported(session, contents.header.failure)

    def keep(self, title: str, events: Sequence[Event]) -> str:
        """Save a simulated game's events without making it current. Gives the save's name."""
        return self._folder.create(games.load(title), events, None).path.stem

    def box(
        self,
        path: PathLike | None = None,
        *,
        game: Session | None = None,
        automas: int | None = None,
    ) -> "BoxEditor":
        """Edit a Tiletum box file: by default that of `game`, or else of the current game."""
        from mautoma.api.box import BoxEditor  # the game's seam: it imports Tiletum

        return BoxEditor(self, None if path is None else expanded(path), game, automas)

    def check_may_replace(self, path: PathLike) -> None:
        """Refuse a path at which an export would destroy a save or a box file."""
        from mautoma.files.tiletum.location import is_box_file  # the game's seam

        target = expanded(path)
        if self._folder.is_part_of_a_save(target):
            raise Refused(Fault.WOULD_REPLACE_SAVE, path=target)
        if is_box_file(target, self.path):
            raise Refused(Fault.WOULD_REPLACE_BOX, path=target)

    def _made_current(self, log: Log) -> Session:
        session = self._session(log)
        self._folder.make_current(session.title, session.name)
        return session

    def _session(self, log: Log) -> Session:
        save = Save(log)
        return Session(save, Home(self.path, save.settings))
