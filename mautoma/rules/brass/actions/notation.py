"""Actions in words, both ways: `build cotton manch`, `link wigan bolton`, `loan 30 with coal`."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from events.brass.components import Industry, Verb
from mautoma.notation.brass import vocabulary
from mautoma.notation.brass.vocabulary import DOUBLE, INDUSTRIES, OVER, VERBS, WITH
from mautoma.notation.shapes import Shape
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import TO, Words
from mautoma.rules.brass.actions.action import Action
from mautoma.rules.brass.actions.build import Build
from mautoma.rules.brass.actions.link import Link
from mautoma.rules.brass.actions.offboard import Develop, Loan, Pass
from mautoma.rules.brass.actions.sale_notation import read_sales, sale_words
from mautoma.rules.brass.actions.sell import Sell
from projections.brass.board import Board

EXTRAS = vocabulary.SLOT | OVER | DOUBLE
FROM = TO | Vocabulary("word", {"from": "link"})


class Order(NamedTuple):
    """An action, and the cards that the player named for it."""

    action: Action
    cards: Sequence[str] = ()


def words_of(action: Action, cards: Sequence[str] = ()) -> str:
    """The standard words for an action, and for any cards of a dealt hand that pay for it."""
    return " ".join([action.verb, *_particulars(action), *(["with", *cards] if cards else [])])


def _particulars(action: Action) -> list[str]:
    match action:
        case Build():
            slot = ["slot", str(action.slot)] if action.slot else []
            extras = [*slot, *["double"] * action.double, *["over"] * action.over]
            return [action.industry, action.town, *extras]
        case Link():
            return [", ".join(map(" ".join, action.lines))]
        case Develop():
            return list(action.industries)
        case Sell():
            return [*sale_words(action.sales).split(), *["done"] * action.done]
        case Loan(amount=int()):
            return [str(action.amount)]
    return []


class OrderShape(Shape[Order]):
    """A verb, what that action needs, and perhaps `with CARD`. It need not be legal."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def read(self, words: Words) -> Order:
        action = _READERS[words.pick(VERBS)](words, self._board)
        cards = _read_cards(words, self._board, action.cards_needed)
        words.end()
        return Order(action, cards)

    def words(self) -> Iterator[str]:
        for known in (VERBS, INDUSTRIES, vocabulary.buyers(self._board), EXTRAS, WITH):
            yield from known


def _read_build(words: Words, board: Board) -> Build:
    extras, slot = {words.accept(OVER, whole=True)}, None
    first = words.pick(vocabulary.places_and_industries(board))
    if first in board.atlas.stacks:
        words.skip(TO)
        industry, town = first, words.pick(vocabulary.places(board))
    else:
        industry, town = _industry_in(words, board, first), first
    while extra := words.accept(EXTRAS, whole=True):
        extras.add(extra)
        if extra == "slot":
            slot = words.number(1, max(len(board.atlas.places[town].slots), 1))
    return Build(industry, town, "over" in extras, slot, "double" in extras)


def _industry_in(words: Words, board: Board, town: str) -> Industry:
    """A town that allows one industry needs no word for it."""
    allowed = {industry for slot in board.atlas.places[town].slots for industry in slot}
    if len(allowed) == 1 and (not words or words.is_at(WITH, EXTRAS)):
        return allowed.pop()
    return words.pick(INDUSTRIES)


def _read_link(words: Words, board: Board) -> Link:
    """Two rails are three places in a row, or two pairs."""
    named: list[str] = []
    while len(named) < 2 or (len(named) < 4 and words and not words.is_at(WITH)):
        words.skip(FROM)
        named.append(words.pick(vocabulary.places(board)))
    first, last = (named[0], named[1]), (named[-2], named[-1])
    return Link((first,) if len(named) == 2 else (first, last))


def _read_develop(words: Words, board: Board) -> Develop:
    industries = [words.pick(INDUSTRIES)]
    if words and not words.is_at(WITH):
        industries.append(words.pick(INDUSTRIES))
    return Develop(tuple(industries))


def _read_loan(words: Words, board: Board) -> Loan:
    return Loan(words.number(-(10**9), 10**9) if words.at_number() else None)


def _read_cards(words: Words, board: Board, most: int) -> list[str]:
    cards: list[str] = []
    if words.accept(WITH, whole=True):
        while not cards or (words and len(cards) < most):
            cards.append(words.pick(vocabulary.cards(board)))
    return cards


_READERS: dict[Verb, Callable[[Words, Board], Action]] = {
    "build": _read_build,
    "link": _read_link,
    "develop": _read_develop,
    "sell": lambda words, board: Sell(*read_sales(words, board)),
    "loan": _read_loan,
    "pass": lambda words, board: Pass(),
}
