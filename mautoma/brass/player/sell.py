"""The player sells cotton."""

from collections.abc import Iterator
from typing import Self

from mautoma.brass import vocabulary
from mautoma.brass.codes import Ask
from mautoma.brass.player.action import Action
from mautoma.brass.player.sale_notation import MoreSales
from mautoma.brass.player.sales import DISTANT, Sale, check_sales, possible_sales
from mautoma.brass.selling import ports_for, sell_to_distant_market, sell_to_port, unflipped
from mautoma.brass.supply import players_choice
from mautoma.engine.question import Question
from mautoma.engine.shapes import OneOf
from mautoma.engine.turn import Turn
from mautoma.engine.vocabulary import Vocabulary
from projections.brass.board import Board


class Sell(Action, frozen=True):
    """Sales, one after another.

    After a distant-market tile the player knows more, so if that sale is the last they are asked
    whether they sell again, unless they are `done`.
    """

    verb = "sell"

    sales: tuple[Sale, ...]
    done: bool = False

    @classmethod
    def candidates(cls, board: Board) -> Iterator[Self]:
        return (cls((sale,)) for sale in possible_sales(board))

    def price(self, board: Board) -> int:
        check_sales(board, self.sales)
        return 0

    def perform(self, turn: Turn[Board]) -> None:
        for named in self.sales:
            sale = named if named.buyer else _ask_for_sale(turn, named.mill)
            if not _sell(turn, sale):
                return
        if sale.buyer == DISTANT and not self.done and possible_sales(turn.state):
            question = Question(Ask.MORE_SALES, MoreSales(turn.state), subject=len(turn.answers))
            if (more := Sell(*turn.ask(question))).sales:
                more.perform(turn)


def _ask_for_sale(turn: Turn[Board], mill: str | None) -> Sale:
    board = turn.state
    sales = [sale for sale in possible_sales(board) if mill in (None, sale.mill)]
    if len(sales) == 1:
        return sales[0]
    mills = vocabulary.places(board).only(sale.mill or "" for sale in sales)
    if len(mills) > 1:
        return _ask_for_sale(turn, _ask_among(turn, Ask.WHICH_MILL_TOWN, mills))
    buyers = vocabulary.buyers(board).only(sale.buyer or "" for sale in sales)
    return Sale(sales[0].mill, _ask_among(turn, Ask.WHICH_BUYER, buyers))


def _ask_among(turn: Turn[Board], name: Ask, options: Vocabulary[str]) -> str:
    return turn.ask(Question(name, OneOf(options), subject=len(turn.answers)))


def _sell(turn: Turn[Board], sale: Sale) -> bool:
    """Make one sale. False if it fails, which ends the action."""
    mills = [tile for tile in unflipped(turn.state, "cotton", "player") if tile.town == sale.mill]
    mill = players_choice(turn, Ask.WHICH_MILL, mills)
    if sale.buyer == DISTANT:
        return sell_to_distant_market(turn, mill)
    ports = [port for port in ports_for(turn.state, mill) if port.town == sale.buyer]
    sell_to_port(turn, mill, players_choice(turn, Ask.WHICH_PORT, ports))
    return True
