"""The games that the program plays. Each is imported only when a command needs it."""

from importlib import import_module
from typing import Any

from mautoma.engine.game import Game

TITLES = {"tiletum": "Tiletum", "brass": "Brass: Lancashire"}


def load(name: str) -> Game[Any]:
    game: Game[Any] = import_module(f"mautoma.{name}.game").GAME
    return game
