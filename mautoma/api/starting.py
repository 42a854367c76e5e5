"""From a player's options to the events of a set-up."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from events.core import Event, Started
from events.refusal import Refused
from mautoma.engine import steps
from mautoma.engine.choices import Choices
from mautoma.engine.refusal import suggesting
from mautoma.engine.ruleset import AnyGame
from mautoma.files import documents
from mautoma.saves import names

PathLike = str | os.PathLike[str]
PositionSource = PathLike | Mapping[str, object]
"""A position file, or what one would hold."""


class SetUpCrashed(Exception):
    """A bug in the rules, before there was a save. `started` reproduces it."""

    def __init__(self, started: Started) -> None:
        super().__init__("the set-up failed")
        self.started = started


def any_seed(seed: str | int | None) -> str:
    return str(int.from_bytes(os.urandom(4))) if seed is None else names.seed_text(str(seed))


def read_choices(game: AnyGame, options: Mapping[str, object]) -> Choices:
    """Check keyword arguments against the game's options."""
    plain = {k: os.fspath(v) if isinstance(v, os.PathLike) else v for k, v in options.items()}
    choices: Choices = documents.convert(plain, game.choices_type)
    return choices


@contextmanager
def with_position(
    game: AnyGame, choices: Choices, source: PositionSource | None
) -> Iterator[Choices]:
    """Add a position to the choices. Whatever is refused inside is the fault of its file."""
    if source is None:
        yield choices
    elif isinstance(source, Mapping):
        yield replace(choices, position=documents.convert(source, game.position_type))
    else:
        example = f"mautoma {game.name} board --json --peek > position.json"
        with suggesting(example), documents.blaming(Path(source)):
            position = documents.read_position(Path(source), game.position_type)
            yield replace(choices, position=position)


def set_up(
    game: AnyGame,
    choices: Choices,
    seed: str | int | None,
    position: PositionSource | None,
    folder: Path | None,
) -> list[Event]:
    """The whole first step of a new game."""
    seed = any_seed(seed)
    with with_position(game, choices, position) as placed:
        started = game.start(seed, placed, folder)
        try:
            return steps.set_up(game, started)[1]
        except Refused:
            raise
        except Exception as error:
            raise SetUpCrashed(started) from error
