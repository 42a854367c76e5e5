"""What the six actions have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Self

from mautoma.brass.codes import Breach
from mautoma.engine.refusal import Illegal
from mautoma.engine.turn import Turn
from mautoma.engine.words import Words
from projections.brass.board import Board


class Action(ABC):
    cards_needed = 1
    """Also the number of actions that it takes."""

    @classmethod
    @abstractmethod
    def read(cls, words: Words, board: Board) -> Self:
        """From the words after the action's name."""

    @classmethod
    @abstractmethod
    def candidates(cls, board: Board) -> Iterator[str]:
        """Ways to word the action, among them every legal one."""

    @abstractmethod
    def check(self, board: Board) -> None:
        """Refuse an illegal action before anything is done or asked."""

    @abstractmethod
    def perform(self, turn: Turn[Board]) -> None: ...

    def playable_cards(self, board: Board) -> list[str]:
        """The cards of a dealt hand that may pay for it."""
        return board.hand


def check_money(board: Board, cost: int) -> None:
    if cost > board.money:
        raise Illegal(Breach.TOO_DEAR, cost=cost, money=board.money)
