"""The player sells cotton."""

from collections.abc import Iterator, Sequence
from typing import Self

from mautoma.engine.turn import Turn
from mautoma.notation.brass import vocabulary
from mautoma.notation.brass.sales import rephrase_more_sales
from mautoma.notation.question import Question
from mautoma.notation.shapes import OneOf
from mautoma.notation.vocabulary import Vocabulary
from mautoma.rules.brass.actions.action import Action
from mautoma.rules.brass.actions.sale_notation import MoreSales, Sales
from mautoma.rules.brass.actions.sales import DISTANT, Sale, check_sales, possible_sales
from mautoma.rules.brass.board.selling import (
    ports_for,
    sell_to_distant_market,
    sell_to_port,
    unflipped,
)
from mautoma.rules.brass.board.tile_choice import players_choice
from mautoma.rules.brass.codes import Ask
from projections.brass.board import Board

AROUND_A_TOWN = Vocabulary("padding", {"mill": "cotton, port, from, to, sell, one"})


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
            sale = named if named.buyer else _ask_for_sale(turn, named)
            if not _sell(turn, sale):
                return
        if sale.buyer == DISTANT and not self.done and possible_sales(turn.state):
            question = more_sales_question(turn.state, subject=len(turn.answers))
            if (more := Sell(*turn.ask(question))).sales:
                more.perform(turn)


def more_sales_question(
    board: Board, after: Sequence[Sale] = (), *, subject: object = "", default: str | None = None
) -> Question[Sales]:
    """Whether the player sells more in this action. The sales in `after` are not yet made."""
    return Question(
        Ask.MORE_SALES,
        MoreSales(board, after),
        subject=subject,
        default=default,
        rephrase=lambda words: rephrase_more_sales(words, board, after),
        padding=[vocabulary.ACTION_PADDING],
    )


def sale_question(
    board: Board, named: Sale, after: Sequence[Sale] = (), *, subject: object = ""
) -> Question[str] | Sale:
    """The question that a sale still needs: its mill, then its buyer. With none left, the sale."""
    sales = [sale for sale in possible_sales(board, after) if named.mill in (None, sale.mill)]
    sales = [sale for sale in sales if named.buyer in (None, sale.buyer)]
    if len(sales) == 1:
        return sales[0]
    name, options = Ask.WHICH_MILL_TOWN, vocabulary.places(board).only(str(s.mill) for s in sales)
    if len(options) == 1:
        name, options = Ask.WHICH_BUYER, vocabulary.buyers(board).only(str(s.buyer) for s in sales)
    return Question(name, OneOf(options), subject=subject, padding=[AROUND_A_TOWN])


def completed(named: Sale, question: Question[str], answer: str) -> Sale:
    """The sale with the answer to its `sale_question` filled in."""
    return Sale(answer) if question.id is Ask.WHICH_MILL_TOWN else Sale(named.mill, answer)


def _ask_for_sale(turn: Turn[Board], sale: Sale) -> Sale:
    while isinstance(asked := sale_question(turn.state, sale, subject=len(turn.answers)), Question):
        sale = completed(sale, asked, turn.ask(asked))
    return asked


def _sell(turn: Turn[Board], sale: Sale) -> bool:
    """Make one sale. False if it fails, which ends the action."""
    mills = [tile for tile in unflipped(turn.state, "cotton", "player") if tile.town == sale.mill]
    mill = players_choice(turn, Ask.WHICH_MILL, mills)
    if sale.buyer == DISTANT:
        return sell_to_distant_market(turn, mill)
    ports = [port for port in ports_for(turn.state, mill) if port.town == sale.buyer]
    sell_to_port(turn, mill, players_choice(turn, Ask.WHICH_PORT, ports))
    return True
