"""What the player may do now."""

from collections.abc import Iterator
from typing import NamedTuple

from events.brass.components import Verb
from mautoma.engine.refusal import Illegal
from mautoma.rules.brass.actions.action import Action
from mautoma.rules.brass.actions.build import Build
from mautoma.rules.brass.actions.hand import all_cards
from mautoma.rules.brass.actions.link import Link
from mautoma.rules.brass.actions.notation import words_of
from mautoma.rules.brass.actions.offboard import Develop, Loan, Pass
from mautoma.rules.brass.actions.sell import Sell
from projections.brass.board import Board

ACTIONS: dict[Verb, type[Action]] = {
    kind.verb: kind for kind in (Build, Link, Develop, Sell, Loan, Pass)
}
_FORMS: dict[Verb, str] = {
    "build": "build cotton Manchester",
    "link": "link Bolton Manchester",
    "develop": "develop cotton",
    "sell": "sell Bolton Liverpool",
    "loan": "loan 30",
    "pass": "pass",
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
    """The action with its price, if it would be accepted now."""
    if action.is_out_of_the_question(board):
        return None
    try:
        price = action.check(board)
        if board.options.hand == "dealt":
            action.check_cards(board, ())
    except Illegal:
        return None
    return LegalAction(action, price)


def legal_actions(board: Board, *, two_rails: bool = True) -> Iterator[LegalAction]:
    """Every legal action that the dealt hand allows, or with real cards, that the deck does.

    Sales are listed one at a time. Each pair of rails is listed in one order, if `two_rails`.
    """
    for kind in ACTIONS.values():
        yield from _legal_of(kind, board, two_rails=two_rails)


def is_two_rails(action: Action) -> bool:
    return isinstance(action, Link) and len(action.lines) == 2


def example_of(verb: Verb, board: Board) -> str:
    """An action with this verb: a legal one if there is any, and else one that shows the form."""
    legal = _legal_of(ACTIONS[verb], board, two_rails=False)
    plainest = min(legal, key=lambda legal: legal.action.cards_needed, default=None)
    return plainest.words if plainest else _FORMS[verb]


def _legal_of(kind: type[Action], board: Board, *, two_rails: bool = True) -> Iterator[LegalAction]:
    cards = set(board.hand if board.options.hand == "dealt" else all_cards(board))
    for action in kind.candidates(board):
        is_wanted = two_rails or not is_two_rails(action)
        if is_wanted and (legal := if_legal(board, action.paid_from(board, cards))):
            yield legal
