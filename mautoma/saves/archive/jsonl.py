"""The `jsonl` export: a header, every event, every head move, and a closing line."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, cast

import msgspec

from events.core import FORMAT, Record, Started
from events.log import Log
from events.refusal import Refused
from events.rows import HeadMove, Row
from mautoma import games
from mautoma.engine.faults import Fault
from mautoma.engine.ruleset import AnyRules
from mautoma.files import documents
from mautoma.options.game import options_for
from mautoma.saves import names
from mautoma.saves.archive.inspection import InvalidRow, UnknownName
from mautoma.saves.archive.structure import check_rows
from mautoma.saves.folder import Folder, title_of
from mautoma.saves.rows import chained
from mautoma.version import __version__

_NOT_ASCII = re.compile(r"[^\0-\x7f]+")


class Failure(Record, frozen=True):
    """In a bug file: the arguments of the command that failed, and the error."""

    command: tuple[str, ...]
    error: str


class _Entry(Record, frozen=True, tag_field="line", omit_defaults=True): ...


class Header(_Entry, frozen=True, tag="mautoma"):
    format: int
    program: str
    game: str
    name: str
    failure: Failure | None = None


class _Event(_Entry, frozen=True, tag="event"):
    id: int
    parent: int | None
    step: int
    at: str
    event: msgspec.Raw


class _Head(_Entry, frozen=True, tag="head"):
    move: HeadMove


class _End(_Entry, frozen=True, tag="end"):
    events: int
    heads: int


class _Version(msgspec.Struct):
    """The part of the header that every format will keep."""

    line: str
    format: int


class Archive(NamedTuple):
    """`doubts` has the last event of each step that the rules do not vouch for, and its line."""

    header: Header
    rows: list[Row]
    moves: list[HeadMove]
    doubts: Mapping[int, int] = {}


def export(log: Log, failure: Failure | None = None) -> bytes:
    with log.snapshot() as snapshot:
        rules = games.load(title_of(snapshot))
        rows, moves = snapshot.everything(rules.codec), snapshot.head_moves()
    name = log.path.stem.encode(errors="replace").decode()  # a file's name may be any bytes
    return encode(Archive(Header(FORMAT, __version__, rules.name, name, failure), rows, moves))


def export_start(title: str, started: Started | None, failure: Failure) -> bytes:
    """The bug file of a failure before there was a save. Importing it runs the set-up again."""
    header = Header(FORMAT, __version__, title, title, failure)
    rows = chained([started] if started else [], first_id=1, parent=None, step=0)
    return encode(Archive(header, rows, []))


def encode(archive: Archive) -> bytes:
    """Write the lines in ASCII, which survives a shell that takes our bytes for its code page."""
    header, rows, moves, _doubts = archive
    events = (
        _Event(row.id, row.parent, row.step, row.at, msgspec.Raw(msgspec.json.encode(row.event)))
        for row in rows
    )
    lines = [header, *events, *map(_Head, moves), _End(len(rows), len(moves))]
    text = msgspec.json.Encoder().encode_lines(lines).decode()
    return _NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], text).encode()


def restore(
    folder: Folder,
    archive: Archive,
    name: str | None,
    *,
    stem: str | None = None,
    settings: Mapping[str, str] | None = None,
) -> Log:
    """Write a checked archive as a new save. With no `name` it takes `stem`, or else its own."""
    legal = None
    with suppress(Refused, UnicodeError):  # a name that is not legal here gives way to a number
        legal = os.fsdecode(os.fsencode(names.save_name(stem or archive.header.name)))
    rules = games.load(archive.header.game)
    if not archive.moves:  # the bug file of a failed set-up
        started = cast("Started", archive.rows[0].event)
        return folder.create(rules, options_for(rules.name).set_up(started)[1], name)
    return folder.store(rules, archive.rows, archive.moves, name, settings, legal)


def read(text: str, *, check: bool = True) -> Archive:
    """Read an export. A refusal names the line. Without `check`, its events are not folded."""
    lines = _numbered(text)
    number, first = next(lines, (1, ""))
    return _body(Archive(_header(number, first), [], []), lines, number, check)


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank."""
    number, counted = 1, 0
    for line in re.finditer(r"\S.*", text):
        number, counted = number + text.count("\n", counted, line.start()), line.end()
        if documents.too_deep(line[0]):
            raise Refused(Fault.LINE_TOO_DEEP, line=number, limit=documents.MAX_NESTING)
        yield number, line[0]


def _header(number: int, text: str) -> Header:
    try:
        version = msgspec.json.decode(text, type=_Version)
        if version.line == "mautoma" and version.format > FORMAT:
            raise Refused(Fault.EXPORT_NEWER, line=number, format=version.format)
        header = msgspec.json.decode(text, type=Header)
    except msgspec.DecodeError as error:
        if text.startswith('{"line":"mautoma"'):
            raise Refused(Fault.EXPORT_BROKEN, line=number, detail=str(error)[:120]) from error
        raise Refused(Fault.EXPORT_FOREIGN, line=number) from error
    if header.game not in games.TITLES or header.format < 1:
        raise Refused(Fault.EXPORT_FOREIGN, line=number)
    return header


def _body(
    archive: Archive, lines: Iterator[tuple[int, str]], number: int, is_checked: bool
) -> Archive:
    rules = games.load(archive.header.game)
    decoder: msgspec.json.Decoder[_Entry] = msgspec.json.Decoder(_Event | _Head | _End)
    event_lines: list[int] = []
    head_lines: list[int] = []
    for number, text in lines:
        try:
            line = decoder.decode(text)
            if isinstance(line, _Event):
                event = rules.codec.decode(line.event)
                archive.rows.append(Row(line.id, line.parent, line.step, event, line.at))
                event_lines.append(number)
        except msgspec.DecodeError as error:
            if "truncated" in str(error):
                raise Refused(Fault.EXPORT_CUT_SHORT, line=number) from error
            raise Refused(Fault.EXPORT_BROKEN, line=number, detail=str(error)[:120]) from error
        if isinstance(line, _Head):
            archive.moves.append(line.move)
            head_lines.append(number)
        elif isinstance(line, _End):
            doubts = _check(rules, archive, event_lines, head_lines) if is_checked else {}
            failed_start = archive.header.failure and len(event_lines) == 1
            if line != _End(len(event_lines), len(head_lines)) or not (head_lines or failed_start):
                raise Refused(Fault.EXPORT_CUT_SHORT, line=number)
            if extra := next(lines, None):
                raise Refused(Fault.EXPORT_RUNS_ON, line=extra[0])
            return archive._replace(doubts=doubts)
    raise Refused(Fault.EXPORT_CUT_SHORT, line=number)


def _check(
    rules: AnyRules, archive: Archive, events: Sequence[int], heads: Sequence[int]
) -> dict[int, int]:
    """Give the archive's `doubts`. `events` and `heads` are the numbers of their lines."""
    try:
        doubts = check_rows(rules, archive.rows, archive.moves)
    except InvalidRow as invalid:
        line, detail = (heads if invalid.is_head else events)[invalid.index], invalid.detail[:120]
        if isinstance(invalid, UnknownName):
            raise Refused(Fault.EXPORT_UNKNOWN_NAME, line=line, word=detail) from invalid
        raise Refused(Fault.EXPORT_UNFIT, line=line, detail=detail) from invalid
    return {doubt.step_end: events[doubt.event - 1] for doubt in doubts}
