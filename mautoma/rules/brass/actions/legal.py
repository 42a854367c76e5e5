"""What the player may do now."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from events.brass.components import Verb
from mautoma.engine.refusal import Illegal
from mautoma.rules.brass.actions.action import Action
from mautoma.rules.brass.actions.build import Build
from mautoma.rules.brass.actions.hand import all_cards
from mautoma.rules.brass.actions.link import Link
from mautoma.rules.brass.actions.offboard import Develop, Loan, Pass
from mautoma.rules.brass.actions.sales import DISTANT, possible_sales
from mautoma.rules.brass.actions.sell import Sell
from mautoma.rules.brass.board.network import free_lines
from projections.brass.board import Board

ACTIONS: dict[Verb, type[Action]] = {
    kind.verb: kind for kind in (Build, Link, Develop, Sell, Loan, Pass)
}


class LegalAction(NamedTuple):
    """An action with its whole price in pounds, market cubes included."""

    action: Action
    price: int


def if_legal(board: Board, action: Action) -> LegalAction | None:
    """The action with its price, if it would be accepted now."""
    if action.fails_quick_check(board):
        return None
    try:
        price = action.check(board)
        if board.options.hand == "dealt":
            action.check_cards(board)
    except Illegal:
        return None
    return LegalAction(action, price)


def legal_actions(board: Board, *, two_rails: bool = True) -> Iterator[LegalAction]:
    """Every legal action that the dealt hand allows, or with real cards, that the deck does.

    Sales are listed one at a time. Each pair of rails is listed in one order, if `two_rails`.
    """
    for verb in ACTIONS:
        yield from legal_of(verb, board, two_rails=two_rails)


def legal_of(verb: Verb, board: Board, *, two_rails: bool = True) -> Iterator[LegalAction]:
    cards = set(board.hand if board.options.hand == "dealt" else all_cards(board))
    for action in ACTIONS[verb].candidates(board):
        is_wanted = two_rails or not is_two_rails(action)
        if is_wanted and (legal := if_legal(board, action.paid_from(board, cards))):
            yield legal


def is_two_rails(action: Action) -> bool:
    return isinstance(action, Link) and len(action.lines) == 2


def first_choices(board: Board) -> list[LegalAction]:
    """List the legal actions without a second rail, tile or sale: `additions` offers those."""
    return [
        legal
        for legal in legal_actions(board, two_rails=False)
        if not (isinstance(legal.action, Develop) and legal.action.industries[1:])
    ]


def additions(board: Board, action: Action) -> list[LegalAction]:
    """List the legal actions that do what this one does, and one thing more."""
    return [legal for more in _longer(board, action) if (legal := if_legal(board, more))]


def _longer(board: Board, action: Action) -> Iterator[Action]:
    match action:
        case Build(double=False):
            yield replace(action, double=True)
        case Link(lines=(first,)) if board.era == "rail":
            yield from (Link((first, second)) for second in free_lines(board))
        case Develop(industries=(one,)):
            yield from (Develop((one, other)) for other in board.atlas.stacks)
        case Sell(sales=sales) if sales[-1].buyer != DISTANT:  # after a draw, the rules ask
            yield from (Sell((*sales, sale)) for sale in possible_sales(board, sales))
