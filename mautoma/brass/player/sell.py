"""The player sells: `sell bury liverpool`, `sell bury distant`, or several such pairs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from mautoma.brass import vocabulary
from mautoma.brass.codes import Ask, Breach
from mautoma.brass.network import has_market_access, reach
from mautoma.brass.player.action import Action
from mautoma.brass.player.hand import WITH
from mautoma.brass.selling import (
    ports_for,
    sell_to_distant_market,
    sell_to_port,
    spaces_to_x,
    unflipped,
)
from mautoma.brass.supply import players_choice
from mautoma.engine.question import Question
from mautoma.engine.refusal import Illegal
from mautoma.engine.shapes import Form
from mautoma.engine.turn import Turn
from mautoma.engine.vocabulary import Vocabulary
from mautoma.engine.words import TO, Words
from projections.brass.board import Board

DISTANT = "distant"
MARKET = Vocabulary("word", {DISTANT: "distant market, market, far"})
DONE = Vocabulary("word", {"done": "stop, no, nothing, empty, none"})
PADDING = TO | Vocabulary("word", {"sell": "cotton, from"})


class Sale(NamedTuple):
    """The towns of a mill and of its buyer. None is what the player has left unsaid."""

    mill: str | None
    buyer: str | None

    def __str__(self) -> str:
        return f"{self.mill} {self.buyer}"


class Sell(Action):
    def __init__(self, sales: Sequence[Sale], done: bool) -> None:
        self.sales, self.done = sales, done

    @classmethod
    def read(cls, words: Words, board: Board) -> Self:
        sales = []
        while words and not words.is_at(WITH, DONE):
            words.skip(PADDING)
            mill = words.pick(vocabulary.places(board))
            words.skip(PADDING)
            has_buyer = words and not words.is_at(WITH, DONE)
            buyer = words.pick(vocabulary.places(board) | MARKET) if has_buyer else None
            sales.append(Sale(mill, buyer))
        return cls(sales or [Sale(None, None)], done=bool(words.accept(DONE, whole=True)))

    @classmethod
    def candidates(cls, board: Board) -> Iterator[str]:
        return map(str, possible_sales(board))

    def check(self, board: Board) -> None:
        mills = Counter(mill.town for mill in unflipped(board, "cotton", "player"))
        ports = Counter(port.town for port in unflipped(board, "port"))
        for mill, buyer in self.sales:
            if mill is not None and not mills[mill]:
                raise Illegal(Breach.NO_MILL, town=mill)
            mills[mill or ""] -= 1
            if mill is not None and buyer is not None:
                _check_buyer(board, mill, buyer, ports)
            elif not any(
                mill in (None, sale.mill) and (sale.buyer == DISTANT or ports[sale.buyer or ""])
                for sale in possible_sales(board)
            ):
                raise Illegal(Breach.NO_BUYER)

    def perform(self, turn: Turn[Board]) -> None:
        """After a distant-market tile the player knows more, and may wish to sell again."""
        for named in self.sales:
            sale = named if named.buyer else _ask_for_sale(turn, named.mill)
            if not _sell(turn, sale):
                return
        may_go_on = sale.buyer == DISTANT and not self.done and possible_sales(turn.state)
        if may_go_on and (more := turn.ask(_more_sales(turn))):
            more.perform(turn)


def possible_sales(board: Board) -> list[Sale]:
    sales = []
    for mill in unflipped(board, "cotton", "player"):
        sales += [Sale(mill.town, port.town) for port in ports_for(board, mill)]
        if spaces_to_x(board) and has_market_access(board, reach(board, [mill.town])):
            sales.append(Sale(mill.town, DISTANT))
    return list(dict.fromkeys(sales))


def _check_buyer(board: Board, mill: str, buyer: str, ports: Counter[str]) -> None:
    connected = reach(board, [mill])
    if buyer == DISTANT:
        if not spaces_to_x(board):
            raise Illegal(Breach.MARKET_SHUT)
        if not has_market_access(board, connected):
            raise Illegal(Breach.NO_MARKET_ACCESS, town=mill)
    elif not ports[buyer]:
        raise Illegal(Breach.NO_PORT, town=buyer)
    elif buyer not in connected:
        raise Illegal(Breach.NOT_CONNECTED, town=mill, port=buyer)
    else:
        ports[buyer] -= 1


def _ask_for_sale(turn: Turn[Board], mill: str | None) -> Sale:
    board = turn.state
    sales = [sale for sale in possible_sales(board) if mill in (None, sale.mill)]
    if len(sales) == 1:
        return sales[0]
    mills = vocabulary.places(board).only(sale.mill or "" for sale in sales)
    if len(mills) > 1:
        return _ask_for_sale(turn, _ask_among(turn, Ask.WHICH_MILL_TOWN, mills))
    buyers = (vocabulary.places(board) | MARKET).only(sale.buyer or "" for sale in sales)
    return Sale(sales[0].mill, _ask_among(turn, Ask.WHICH_BUYER, buyers))


def _ask_among(turn: Turn[Board], name: Ask, options: Vocabulary[str]) -> str:
    choices = list(options)
    subject = len(turn.answers)
    return turn.ask(
        Question(name, Form(lambda w: w.pick(options)), subject=subject, choices=choices)
    )


def _more_sales(turn: Turn[Board]) -> Question[Sell | None]:
    board = turn.state

    def read(words: Words) -> Sell | None:
        if words.accept(DONE, whole=True):
            return None
        more = Sell.read(words, board)
        more.check(board)
        return more

    choices = ["done", *Sell.candidates(board)]
    return Question(Ask.MORE_SALES, Form(read), subject=len(turn.answers), choices=choices)


def _sell(turn: Turn[Board], sale: Sale) -> bool:
    mills = [tile for tile in unflipped(turn.state, "cotton", "player") if tile.town == sale.mill]
    mill = players_choice(turn, Ask.WHICH_MILL, mills)
    if sale.buyer == DISTANT:
        return sell_to_distant_market(turn, mill)
    ports = [port for port in ports_for(turn.state, mill) if port.town == sale.buyer]
    sell_to_port(turn, mill, players_choice(turn, Ask.WHICH_PORT, ports))
    return True
