"""What the six actions have in common."""

from collections.abc import Collection, Iterable, Sequence
from typing import ClassVar, Self

from events.brass.components import Verb
from events.core import Record
from mautoma.engine.refusal import Illegal
from mautoma.engine.turn import Turn
from mautoma.rules.brass.actions.hand import check_held
from mautoma.rules.brass.codes import Breach
from projections.brass.board import Board


class Action(Record, frozen=True):
    """One action of the player, as a value. `notation` reads and writes it."""

    verb: ClassVar[Verb]

    @classmethod
    def candidates(cls, board: Board) -> Iterable[Self]:
        """Actions of this kind, among them every legal one."""
        raise NotImplementedError

    @property
    def cards_needed(self) -> int:
        """How many cards it takes, and so how many of the turn's actions."""
        return 1

    def is_out_of_the_question(self, board: Board) -> bool:
        """Whether a glance shows it to be illegal, which spares a full check when listing."""
        return False

    def price(self, board: Board) -> int:
        """Its cost in pounds, market cubes included. Raises `Illegal` if the board forbids it."""
        return 0

    def playable_cards(self, board: Board, cards: Iterable[str]) -> list[str]:
        """Those of the cards that may pay for it."""
        return list(cards)

    def paid_from(self, board: Board, cards: Collection[str]) -> Self:
        """This action, or its two-card form if none of the cards allows it alone."""
        return self

    def check_cards(self, board: Board, named: Sequence[str]) -> None:
        """Raise `Illegal` unless a dealt hand can pay for it, with any cards that were named."""
        check_held(board, named, self.playable_cards(board, board.hand))

    def check(self, board: Board) -> int:
        """Give its price, or raise `Illegal`, before anything is done or asked."""
        price = self.price(board)
        if price > board.money:
            raise Illegal(Breach.TOO_DEAR, cost=price, money=board.money)
        return price

    def perform(self, turn: Turn[Board]) -> None:
        raise NotImplementedError
