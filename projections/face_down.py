"""Events and positions as a player may see them: a count in place of every face-down order."""

from functools import cache
from typing import Any

import msgspec

from events.core import FACE_DOWN, Record


def as_shown(record: Record, peek: bool) -> dict[str, Any]:
    shown: dict[str, Any] = msgspec.to_builtins(record if peek else _hidden(record), str_keys=True)
    return shown


def _hidden(record: Record) -> Record:
    changes: dict[str, object] = {}
    for name, value in msgspec.structs.asdict(record).items():
        if isinstance(value, Record):
            changes[name] = _hidden(value)
        elif isinstance(value, tuple) and name in _marked(type(record)):
            changes[name] = len(value)
    return msgspec.structs.replace(record, **changes)


@cache
def _marked(kind: type[Record]) -> set[str]:
    fields = msgspec.structs.fields(kind)
    return {f.name for f in fields if FACE_DOWN in getattr(f.type, "__metadata__", ())}
