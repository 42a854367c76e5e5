"""The options of a new game, as the player names them."""

from typing import Literal, TypeVar, get_args, get_origin

import msgspec

from events.core import Record
from events.refusal import Refused
from mautoma.engine.faults import Fault

T = TypeVar("T")


class Choices(Record, frozen=True, kw_only=True):
    """Each game adds a field for each option of `new`, and `position`. None is "not named"."""

    scripted: bool = False
    """Started from a pipe or with `--json`, where the defaults of released scripts hold."""


C = TypeVar("C", bound=Choices)


def named_options(choices: Choices) -> dict[str, object]:
    fields = msgspec.structs.asdict(choices).items()
    return {name: value for name, value in fields if value is not None and name != "scripted"}


def option_values(kind: type[Choices]) -> dict[str, tuple[object, ...]]:
    """The values of each option that has a list of them, the usual one first."""
    members = {field.name: get_args(field.type) for field in msgspec.structs.fields(kind)}
    listed = {
        name: [m for m in union if get_origin(m) is Literal] for name, union in members.items()
    }
    return {name: get_args(literals[0]) for name, literals in listed.items() if literals}


def overlaid(old: C, new: Choices) -> C:
    """Override the old choices with each option that the new ones name."""
    return msgspec.structs.replace(old, **named_options(new))


def settle(option: str, named: T | None, in_position: T | None, usual: T) -> T:
    """An option's value: what the player or the position file named. The two must agree."""
    if named is None:
        return usual if in_position is None else in_position
    if in_position not in (None, named):
        value = msgspec.json.encode(in_position).decode()
        raise Refused(Fault.OPTION_CONFLICT, option=f"--{option}", value=value)
    return named
