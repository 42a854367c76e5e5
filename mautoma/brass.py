"""Brass: Lancashire in memory: `Game`, and the values that are its moves."""

from typing import Any, Self

from events.brass.components import (
    Authority,
    Ends,
    Industry,
    MapName,
    Owner,
    Place,
    TurnOrder,
    Verb,
)
from events.brass.moves import CardSpent, Tile
from mautoma.engine import game
from mautoma.engine.query import Pick
from mautoma.notation.brass.game import NOTATION
from mautoma.notation.question import Question
from mautoma.options.brass import OPTIONS, BrassChoices
from mautoma.options.game import PositionSource
from mautoma.rules.brass.actions.action import Action
from mautoma.rules.brass.actions.build import Build
from mautoma.rules.brass.actions.legal import LegalAction, additions, first_choices, if_legal
from mautoma.rules.brass.actions.link import Link
from mautoma.rules.brass.actions.offboard import Develop, Loan, Pass
from mautoma.rules.brass.actions.sales import DISTANT, Sale
from mautoma.rules.brass.actions.sell import MoreSales, Sell
from mautoma.rules.brass.automa.unseen import guess
from mautoma.rules.brass.board.supply import market_price
from mautoma.rules.brass.board.tile_choice import PickTile
from mautoma.rules.brass.codes import Ask
from projections.brass.atlas import ends_of
from projections.brass.board import OWNERS, PLAYER_DECK, RESOURCES, Board

__all__ = [
    "DISTANT",
    "OWNERS",
    "PLAYER_DECK",
    "RESOURCES",
    "Action",
    "Ask",
    "Authority",
    "Board",
    "BrassChoices",
    "Build",
    "CardSpent",
    "Develop",
    "Ends",
    "Game",
    "Industry",
    "LegalAction",
    "Link",
    "Loan",
    "MapName",
    "MoreSales",
    "Owner",
    "Pass",
    "Pick",
    "PickTile",
    "Place",
    "Sale",
    "Sell",
    "Tile",
    "TurnOrder",
    "Verb",
    "additions",
    "ends_of",
    "first_choices",
    "if_legal",
    "market_price",
]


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
