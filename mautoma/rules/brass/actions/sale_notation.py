"""Sales in words: `bury liverpool`, `bury distant`, or several such pairs."""

from collections.abc import Iterable, Iterator, Sequence

from mautoma.notation.brass import vocabulary
from mautoma.notation.brass.vocabulary import DONE, WITH
from mautoma.notation.shapes import Shape
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import TO, Words
from mautoma.rules.brass.actions.sales import Sale, check_sales, possible_sales
from projections.brass.board import Board

PADDING = TO | Vocabulary("word", {"sell": "cotton, from"})

Sales = tuple[tuple[Sale, ...], bool]
"""Some sales, and whether the player has said that no more will follow."""


def sale_words(sales: Iterable[Sale]) -> str:
    return " ".join(town for sale in sales for town in sale if town)


def read_sales(words: Words, board: Board) -> Sales:
    sales = []
    while words and not words.is_at(WITH, DONE):
        words.skip(PADDING)
        mill = words.pick(vocabulary.places(board))
        words.skip(PADDING)
        has_buyer = words and not words.is_at(WITH, DONE)
        sales.append(Sale(mill, words.pick(vocabulary.buyers(board)) if has_buyer else None))
    return tuple(sales or [Sale()]), bool(words.accept(DONE, whole=True))


class MoreSales(Shape[Sales]):
    """`done`, or further sales in an action. Those in `after` are promised but not yet made."""

    def __init__(self, board: Board, after: Sequence[Sale] = ()) -> None:
        self._board, self._after = board, after

    def read(self, words: Words) -> Sales:
        if words.accept(DONE, whole=True):
            return (), True
        sales, done = read_sales(words, self._board)
        check_sales(self._board, [*self._after, *sales])
        return sales, done

    def words(self) -> Iterator[str]:
        return iter(self.choices)

    @property
    def choices(self) -> list[str]:
        return [*DONE, *(sale_words([sale]) for sale in possible_sales(self._board, self._after))]
