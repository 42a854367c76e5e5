"""Brass: Lancashire in memory: `Game`, and the values that are its moves."""

from typing import Any, Self

from mautoma.engine import game
from mautoma.notation.brass.game import NOTATION
from mautoma.notation.question import Question
from mautoma.options.brass import OPTIONS
from mautoma.options.game import PositionSource
from mautoma.rules.brass.automa.unseen import guess
from projections.brass.board import Board


class Game(game.Game[Board]):
    """A game with no log and no file. It takes the options of `new`, and is ready for a move."""

    def __init__(
        self,
        *,
        seed: str | int | None = None,
        position: PositionSource | None = None,
        **options: object,
    ) -> None:
        super().__init__(OPTIONS.rules, OPTIONS.new_game(OPTIONS.read(options), seed, position)[0])
        self.play()

    @property
    def question(self) -> Question[Any] | None:
        """What is being asked. Its `understand` turns words into a move."""
        return NOTATION.question(self.query, self.table) if self.query else None

    def guess(self, seed: str | int) -> Self:
        """Return a copy with all that is face down dealt anew, from what the player can know."""
        return guess(self, str(seed))
