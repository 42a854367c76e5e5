"""Which link the Mautoma places (§7.2, §7.3; rulings B9, B11 and B12)."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from events.brass.components import Ends
from mautoma.brass.building import lay_link
from mautoma.brass.codes import Rule
from mautoma.brass.network import free_lines, links_left, network, reach
from mautoma.brass.supply import WHICH_CUBE, coal_bill, nearest_mines
from mautoma.engine.ladder import Ladder, Least, Most, Prefer
from mautoma.engine.turn import Turn
from projections.brass.board import Board


class LinkChoice(NamedTuple):
    """A link that the Mautoma could place."""

    board: Board
    start: str
    end: str
    banners: tuple[str, ...] = ()

    def banner_rank(self) -> int:
        return (*self.banners, self.end).index(self.end)

    def buildings(self, *places: str) -> int:
        return sum(len(self.board.tiles_in(place)) for place in places)

    def free_slots(self, *places: str) -> int:
        slots = sum(len(self.board.atlas.places[place].slots) for place in places)
        return slots - self.buildings(*places)

    def is_inland(self, *places: str) -> bool:
        return not any(map(self.board.atlas.is_external, places))

    def burns_own_coal(self) -> bool:
        mines = nearest_mines(self.board, reach(self.board, (self.start, self.end)))
        return (
            self.board.era == "rail" and bool(mines) and WHICH_CUBE.choose(mines).owner == "automa"
        )

    def clockwise(self) -> int:
        return self.board.atlas.places[self.start].clockwise.index(self.end)


FROM_ONE_TOWN: Ladder[LinkChoice] = Ladder(
    Rule.LINK_FROM_TOWN,
    lambda link: f"{link.start}–{link.end}",
    Least(Rule.BANNER, "§7.2, B11", LinkChoice.banner_rank),
    Prefer(Rule.NOT_EXTERNAL, "§7.2", lambda link: link.is_inland(link.end)),
    Prefer(Rule.IN_OWN_NETWORK, "§7.2", lambda link: link.end in network(link.board, "automa")),
    Most(Rule.BUILDINGS, "§7.2", lambda link: link.buildings(link.end)),
    Most(Rule.FREE_SLOTS, "§7.2", lambda link: link.free_slots(link.end)),
    Prefer(Rule.OWN_COAL, "§7.2", LinkChoice.burns_own_coal),
    Least(Rule.CLOCKWISE, "§7.2", LinkChoice.clockwise),
)

FROM_SEVERAL_PLACES: Ladder[LinkChoice] = Ladder(
    Rule.LINK_ANYWHERE,
    FROM_ONE_TOWN.label,
    Prefer(Rule.NOT_EXTERNAL, "§7.2, B12", lambda link: link.is_inland(link.start, link.end)),
    Most(Rule.BUILDINGS, "§7.3", lambda link: link.buildings(link.start, link.end)),
    Most(Rule.FREE_SLOTS, "§7.3", lambda link: link.free_slots(link.start, link.end)),
    Prefer(Rule.OWN_COAL, "§7.2, B12", LinkChoice.burns_own_coal),
    Least(Rule.A_TO_Z, "B12", lambda link: (link.start, link.end)),
)


def legal_links(board: Board, touching: Container[str]) -> list[Ends]:
    """The free lines that touch both its network and one of these places, with coal for a rail."""
    if links_left(board, "automa") <= 0:
        return []
    own = network(board, "automa")
    return [
        ends
        for ends in free_lines(board)
        if (ends[0] in touching or ends[1] in touching)
        and not own.isdisjoint(ends)
        and (board.era == "canal" or coal_bill(board, [reach(board, ends)]) is not None)
    ]


def links_from(board: Board, start: str) -> list[Ends]:
    """The legal links from a place in its network."""
    return legal_links(board, touching=[start])


def extend_network(turn: Turn[Board], start: str, banners: tuple[str, ...] = ()) -> str:
    """One canal, or up to two rails, the second from where the first ended. Gives the far end."""
    board = turn.state
    for _ in range(1 if board.era == "canal" else 2):
        if lines := links_from(board, start):
            start = _place_from(turn, start, lines, banners)
    return start


def place_one_of(turn: Turn[Board], lines: Sequence[Ends]) -> None:
    """Ruling B12."""
    board = turn.state
    if shared := [place for place in lines[0] if all(place in ends for ends in lines)]:
        own = network(board, "automa")
        _place_from(turn, max(shared, key=lambda place: place in own), lines, ())
    else:
        link = turn.decide(FROM_SEVERAL_PLACES, [LinkChoice(board, *ends) for ends in lines])
        lay_link(turn, "automa", link.start, link.end)


def _place_from(
    turn: Turn[Board], start: str, lines: Sequence[Ends], banners: tuple[str, ...]
) -> str:
    far_ends = [one if other == start else other for one, other in lines]
    link = turn.decide(
        FROM_ONE_TOWN, [LinkChoice(turn.state, start, end, banners) for end in far_ends]
    )
    lay_link(turn, "automa", start, link.end)
    return link.end
