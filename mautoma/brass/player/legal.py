"""What the player may do now."""

from collections.abc import Iterator
from typing import NamedTuple

from mautoma.brass.player.action import Action, Verb
from mautoma.brass.player.build import Build
from mautoma.brass.player.link import Link
from mautoma.brass.player.notation import words_of
from mautoma.brass.player.offboard import Develop, Loan, Pass
from mautoma.brass.player.sell import Sell
from mautoma.engine.refusal import Illegal
from projections.brass.board import Board

ACTIONS: dict[Verb, type[Action]] = {
    kind.verb: kind for kind in (Build, Link, Develop, Sell, Loan, Pass)
}


class LegalAction(NamedTuple):
    """An action with its whole price in pounds, market cubes included."""

    action: Action
    price: int

    @property
    def words(self) -> str:
        """The answer that takes this action."""
        return words_of(self.action)


def if_legal(board: Board, action: Action) -> LegalAction | None:
    try:
        return LegalAction(action, action.check(board))
    except Illegal:
        return None


def legal_actions(board: Board) -> Iterator[LegalAction]:
    """Every legal action. Sales are listed one at a time, and two rails in one order."""
    for kind in ACTIONS.values():
        for action in kind.candidates(board):
            if legal := if_legal(board, action):
                yield legal
