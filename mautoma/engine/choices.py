"""The options of a new game, as the player names them."""

from typing import TypeVar

import msgspec

from events.core import Record
from events.refusal import Refused
from mautoma.engine.faults import Fault

T = TypeVar("T")


class Choices(Record, frozen=True, kw_only=True):
    """Each game adds a field for each option of `new`, and `position`. None is "not named"."""

    scripted: bool = False
    """Started from a pipe or with `--json`, where the defaults of released scripts hold."""


def settle(option: str, named: T | None, in_position: T | None, usual: T) -> T:
    """An option's value: what the player or the position file named. The two must agree."""
    if named is None:
        return usual if in_position is None else in_position
    if in_position not in (None, named):
        value = msgspec.json.encode(in_position).decode()
        raise Refused(Fault.OPTION_CONFLICT, option=f"--{option}", value=value)
    return named
