"""The player links: `link wigan bolton`; two rails as three places in a row, or as two pairs."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Self

from events.refusal import Refused
from mautoma.brass import vocabulary
from mautoma.brass.building import lay_link
from mautoma.brass.codes import Breach
from mautoma.brass.income import pay
from mautoma.brass.network import free_lines, links_left, network, reach
from mautoma.brass.player.action import Action, check_money
from mautoma.brass.player.hand import WITH
from mautoma.brass.supply import coal_bill
from mautoma.engine.refusal import Cause, Illegal
from mautoma.engine.turn import Turn
from mautoma.engine.vocabulary import Vocabulary
from mautoma.engine.words import TO, Words
from projections.brass.atlas import ends_of
from projections.brass.board import Board

FROM = TO | Vocabulary("word", {"from": "link"})


class Link(Action):
    def __init__(self, lines: Sequence[tuple[str, str]]) -> None:
        self.lines = list(lines)

    @classmethod
    def read(cls, words: Words, board: Board) -> Self:
        named: list[str] = []
        while len(named) < 2 or (len(named) < 4 and words and not words.is_at(WITH)):
            words.skip(FROM)
            named.append(words.pick(vocabulary.places(board)))
        first, last = (named[0], named[1]), (named[-2], named[-1])
        return cls([first] if len(named) == 2 else [first, last])

    @classmethod
    def candidates(cls, board: Board) -> Iterator[str]:
        own, free = network(board, "player"), free_lines(board)
        yield from (" ".join(ends) for ends in free if not own.isdisjoint(ends))
        if board.era == "rail" and board.money >= board.atlas.components.link_cost.two_rails:
            for one, other in combinations(free, 2):
                touching = sum(not own.isdisjoint(ends) for ends in (one, other))
                if touching == 2 or (touching and set(one) & set(other)):
                    yield f"{' '.join(one)}, {' '.join(other)}"

    def check(self, board: Board) -> None:
        """Two rails go down in the order given, or the other way round if only that is legal."""
        for start, end in self.lines:
            check_line(board, start, end)
            if ends_of(start, end) in board.links:
                raise Illegal(Breach.LINE_TAKEN, start=start, end=end)
        if len({ends_of(*line) for line in self.lines}) < len(self.lines):
            raise Illegal(Cause.NAMED_TWICE, word="–".join(self.lines[0]))
        if len(self.lines) == 2 and board.era == "canal":
            raise Illegal(Breach.ONE_CANAL)
        if len(self.lines) > links_left(board, "player"):
            raise Illegal(Breach.NO_LINKS_LEFT, count=board.atlas.components.link_tiles)
        try:
            self._check_in_order(board, self.lines)
        except Refused as refusal:
            try:
                self._check_in_order(board, self.lines[::-1])
            except Refused:
                raise refusal from None
            self.lines.reverse()

    def perform(self, turn: Turn[Board]) -> None:
        coal = sum(lay_link(turn, "player", start, end) for start, end in self.lines)
        pay(turn, self._price(turn.state) + coal, "link")

    def _check_in_order(self, board: Board, lines: list[tuple[str, str]]) -> None:
        own = network(board, "player")
        needs = []
        coal: int | None = 0
        for laid, (start, end) in enumerate(lines):
            if start not in own and end not in own:
                raise Illegal(Breach.OUTSIDE_NETWORK, start=start, end=end)
            own |= {start, end}
            if board.era == "rail":
                needs.append(reach(board, (start, end), lines[:laid]))
                if (coal := coal_bill(board, needs)) is None:
                    raise Illegal(Breach.NO_COAL_FOR_RAIL, start=start, end=end)
        check_money(board, self._price(board) + (coal or 0))

    def _price(self, board: Board) -> int:
        cost = board.atlas.components.link_cost
        if board.era == "canal":
            return cost.canal
        return cost.one_rail if len(self.lines) == 1 else cost.two_rails


def check_line(board: Board, start: str, end: str) -> None:
    eras = board.atlas.lines.get(ends_of(start, end))
    if eras is None:
        neighbours = sorted(board.atlas.places[start].clockwise)
        raise Illegal(Breach.NO_SUCH_LINE, start=start, end=end, neighbours=neighbours)
    if board.era not in eras:
        raise Illegal(Breach.LINE_OF_OTHER_ERA, start=start, end=end, era=board.era)
