"""The append-only SQLite log of one game."""

import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec
from sqlite_utils import Database

from events.codec import Codec
from events.core import FORMAT, Input
from events.refusal import RefusalCode, Refused
from events.rows import HeadMove, Row

APPLICATION_ID = b"MAUT"
BUSY_SECONDS = 10

_COLUMNS: dict[str, dict[str, Any]] = {
    "events": {"id": int, "parent": int, "step": int, "input": int}
    | {"type": str, "data": str, "at": str},
    "heads": {"id": int, "branch": str, "event": int, "action": str}
    | {"at": str, "waiting": int, "kept": str},
    "settings": {"key": str, "value": str},
}
_ROWS = "SELECT id, parent, step, data, at FROM events"
_ANCESTORS = """
    WITH RECURSIVE line(id) AS (
        VALUES (?) UNION ALL
        SELECT parent FROM events JOIN line USING (id) WHERE parent < id
    )
    SELECT id FROM line
"""


class Trouble(RefusalCode):
    FOREIGN = "save-foreign"
    NEWER = "save-newer"
    DAMAGED = "save-damaged"
    BUSY = "save-busy"
    MOVED = "save-moved"
    UNWRITABLE = "save-unwritable"
    UNREADABLE = "save-unreadable"


class LogError(Refused):
    """The log could not be read or written. The file is as it was."""

    def __init__(self, trouble: Trouble, path: Path, detail: str = "") -> None:
        super().__init__(trouble, path=path, detail=detail)
        self.trouble, self.detail = trouble, detail


class Log:
    """One save file. Every call opens and closes it, so between calls it is safe to copy."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._check_header()

    @classmethod
    def create(cls, path: Path, settings: Mapping[str, str]) -> "Log":
        with _translated(path), closing(sqlite3.connect(path, isolation_level=None)) as connection:
            _create_tables(Database(connection, execute_plugins=False), settings)
        return cls(path)

    def settings(self) -> dict[str, str]:
        """What belongs to this file and not to the game: its title, and where its box file is."""
        with self._open() as db:
            return dict(db.execute("SELECT key, value FROM settings").fetchall())

    def head_moves(self, last: int = -1) -> list[HeadMove]:
        """Oldest first: all of them, or just the `last` so many."""
        with self._open() as db:
            rows = list(db.query("SELECT * FROM heads ORDER BY id DESC LIMIT ?", [last]))[::-1]
            for row in rows:
                row["kept"] = msgspec.json.decode(row["kept"])
            return msgspec.convert(rows, list[HeadMove], strict=False)

    def rows_to(self, head: int, codec: Codec, only: Sequence[str] = ()) -> list[Row]:
        """The events from the start to `head`; with `only`, just those of the named types."""
        # The plus sign keeps SQLite from pairing every id with every type in the index.
        of_type = f" AND +type IN ({_marks(only)})" if only else ""
        return self._rows(codec, f"id IN ({_ANCESTORS}){of_type}", [head, *only])

    def everything(self, codec: Codec, only: Sequence[str] = ()) -> list[Row]:
        """The events of every branch."""
        return self._rows(codec, f"type IN ({_marks(only)})" if only else "true", only)

    def by_id(self, ids: Sequence[int], codec: Codec) -> list[Row]:
        return self._rows(codec, f"id IN ({_marks(ids)})", ids)

    def last_event_id(self) -> int:
        with self._open() as db:
            return int(db.execute("SELECT coalesce(max(id), 0) FROM events").fetchone()[0])

    def append(self, rows: Iterable[Row], moves: Sequence[HeadMove], codec: Codec) -> None:
        """Write all or nothing, and only if nobody has moved a head since the caller read them."""
        records = [_event_record(row, codec) for row in rows]
        with self._open() as db:
            db.execute("BEGIN IMMEDIATE")
            (last,) = db.execute("SELECT coalesce(max(id), 0) FROM heads").fetchone()
            if last != moves[0].id - 1:
                raise LogError(Trouble.MOVED, self.path)
            db.execute(f"PRAGMA user_version = {FORMAT}")  # an older save may get newer events
            db.table("events").insert_all(records)
            db.table("heads").insert_all(msgspec.structs.asdict(move) for move in moves)
            db.commit()

    def _rows(self, codec: Codec, where: str, parameters: Sequence[object]) -> list[Row]:
        """Oldest first."""
        sql, decode = f"{_ROWS} WHERE {where} ORDER BY id", codec.decode
        with self._open() as db:
            return [
                Row(number, parent, step, decode(data), at)
                for number, parent, step, data, at in db.execute(sql, parameters)
            ]

    @contextmanager
    def _open(self) -> Iterator[Database]:
        """Closing rolls back whatever was not committed. `mode=rw` never creates a file."""
        uri = f"{self.path.absolute().as_uri()}?mode=rw"
        if not uri.startswith("file:///"):  # a Windows share: SQLite allows no host in a URI
            uri = uri.replace("file://", "file:////", 1)
        with _translated(self.path):
            connection = sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None)
            with closing(connection):
                yield Database(connection, execute_plugins=False)

    def _check_header(self) -> None:
        """Read the header as plain bytes, so that SQLite never touches somebody else's file."""
        header = b""
        try:
            if self.path.is_file():
                with self.path.open("rb") as file:
                    header = file.read(100)
        except OSError as error:
            raise LogError(Trouble.UNREADABLE, self.path, error.strerror or "") from error
        if not header.startswith(b"SQLite format 3\0") or header[68:72] != APPLICATION_ID:
            raise LogError(Trouble.FOREIGN, self.path)
        if int.from_bytes(header[60:64]) > FORMAT:
            raise LogError(Trouble.NEWER, self.path)


class MemoryLog(Log):
    """A log that has no file, and ends with the process."""

    def __init__(self, settings: Mapping[str, str]) -> None:
        self.path = Path("memory")
        connection = sqlite3.connect(":memory:", isolation_level=None)
        weakref.finalize(self, connection.close)
        self._db = Database(connection, execute_plugins=False)
        _create_tables(self._db, settings)

    @contextmanager
    def _open(self) -> Iterator[Database]:
        try:
            yield self._db
        finally:
            self._db.conn.rollback()


def _create_tables(db: Database, settings: Mapping[str, str]) -> None:
    with db.atomic():
        db.execute(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}")
        db.execute(f"PRAGMA user_version = {FORMAT}")
        for table, columns in _COLUMNS.items():
            db.table(table).create(columns, pk=next(iter(columns)))
            for verb in ("UPDATE", "DELETE"):
                db.execute(
                    f"CREATE TRIGGER {table}_no_{verb.lower()} BEFORE {verb} ON {table} "
                    "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
                )
        db.table("events").create_index(["type"])
        db.table("settings").insert_all({"key": k, "value": v} for k, v in settings.items())


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _event_record(row: Row, codec: Codec) -> dict[str, object]:
    return {
        "id": row.id,
        "parent": row.parent,
        "step": row.step,
        "input": isinstance(row.event, Input),
        "type": row.event.type_name(),
        "data": codec.encode(row.event),
        "at": row.at,
    }


@contextmanager
def _translated(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise LogError(_trouble(error), path, str(error)) from error
    except (msgspec.DecodeError, RecursionError, TypeError, UnicodeError) as error:
        raise LogError(Trouble.DAMAGED, path, str(error)) from error


def _trouble(error: sqlite3.Error) -> Trouble:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Trouble.BUSY
        case (
            sqlite3.SQLITE_READONLY
            | sqlite3.SQLITE_FULL
            | sqlite3.SQLITE_IOERR
            | sqlite3.SQLITE_CANTOPEN
        ):
            return Trouble.UNWRITABLE
    return Trouble.DAMAGED
