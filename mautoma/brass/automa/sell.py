"""SELL on the back of the deck (§7.3, ruling B13)."""

from collections.abc import Callable
from typing import NamedTuple

from events.brass.components import Back, Ends, Industry, Owner
from events.brass.moves import SlotChosen, SlotSkipped, Tile
from mautoma.brass.automa.links import legal_links, place_one_of
from mautoma.brass.codes import Rule
from mautoma.brass.network import has_market_access, reach
from mautoma.brass.selling import (
    ports_for,
    sell_to_distant_market,
    sell_to_port,
    spaces_to_x,
    unflipped,
)
from mautoma.brass.supply import tile_label
from mautoma.engine.ladder import Ladder, Least, Most
from mautoma.engine.turn import Turn
from projections.brass.board import Board


class FlipChoice(NamedTuple):
    """A tile that the Mautoma could flip."""

    board: Board
    tile: Tile

    def link_lead(self) -> int:
        around = [owner for ends, owner in self.board.links.items() if self.tile.town in ends]
        return around.count("automa") - around.count("player")


def _ladder(name: Rule, by_level: Least[FlipChoice]) -> Ladder[FlipChoice]:
    return Ladder(
        name,
        lambda option: tile_label(option.tile),
        by_level,
        Most(Rule.LINK_LEAD, "§7.3", FlipChoice.link_lead),
        Least(Rule.A_TO_Z, "§7.3", lambda option: option.tile.town),
        Least(Rule.SLOT_ORDER, "B13", lambda option: option.tile.slot),
    )


_PAIR: tuple[Industry, Industry] = ("cotton", "port")

WHICH_MILL = _ladder(Rule.WHICH_MILL, Most(Rule.HIGHEST_LEVEL, "§7.3", lambda o: o.tile.level))
WHICH_PORT: dict[Owner, Ladder[FlipChoice]] = {
    "automa": _ladder(Rule.WHICH_PORT, Most(Rule.HIGHEST_LEVEL, "§7.3", lambda o: o.tile.level)),
    "player": _ladder(
        Rule.WHICH_PLAYER_PORT, Least(Rule.LOWEST_LEVEL, "§7.3", lambda o: o.tile.level)
    ),
}


def sell(turn: Turn[Board], back: Back) -> bool:
    """The first of the four kinds of sale that applies, and only that one."""
    board = turn.state
    if not unflipped(board, "cotton", "automa"):
        turn.emit(SlotSkipped("back", 1, "sell", "no-mill"))
    elif _mills_with_port(board, "automa"):
        turn.emit(SlotChosen("back", 1, "sell-own-ports"))
        _sell_to_ports(turn, "automa")
        return True
    elif lines := _links_that_pair(board):
        turn.emit(SlotChosen("back", 1, "sell-link"))
        turn.ruling(Rule.B13)
        place_one_of(turn, lines)
        return True
    elif not back.sell_outside:
        turn.emit(SlotSkipped("back", 1, "sell", "no-own-port"))
    elif _mills_for_distant_market(board):
        turn.emit(SlotChosen("back", 1, "sell-distant"))
        _for_each_mill(turn, _mills_for_distant_market, sell_to_distant_market)
        return True
    elif _mills_with_port(board, "player"):
        turn.emit(SlotChosen("back", 1, "sell-player-ports"))
        _sell_to_ports(turn, "player")
        return True
    else:
        turn.emit(SlotSkipped("back", 1, "sell", "no-buyer"))
    return False


def _mills_with_port(board: Board, owner: Owner) -> list[Tile]:
    return [mill for mill in unflipped(board, "cotton", "automa") if ports_for(board, mill, owner)]


def _mills_for_distant_market(board: Board) -> list[Tile]:
    """None while the marker is on the X or on the space before it."""
    mills = unflipped(board, "cotton", "automa") if spaces_to_x(board) > 1 else []
    return [mill for mill in mills if has_market_access(board, reach(board, [mill.town]))]


def _links_that_pair(board: Board) -> list[Ends]:
    mills, ports = (
        reach(board, [tile.town for tile in unflipped(board, industry, "automa")])
        for industry in _PAIR
    )
    return [
        (one, other)
        for one, other in (legal_links(board, touching=mills) if ports else ())
        if (one in mills and other in ports) or (one in ports and other in mills)
    ]


def _sell_to_ports(turn: Turn[Board], owner: Owner) -> None:
    def sell_one(turn: Turn[Board], mill: Tile) -> None:
        port = _pick(turn, WHICH_PORT[owner], ports_for(turn.state, mill, owner))
        sell_to_port(turn, mill, port)

    _for_each_mill(turn, lambda board: _mills_with_port(board, owner), sell_one)


def _for_each_mill(
    turn: Turn[Board],
    able: Callable[[Board], list[Tile]],
    sell_one: Callable[[Turn[Board], Tile], object],
) -> None:
    while mills := able(turn.state):
        sell_one(turn, _pick(turn, WHICH_MILL, mills))


def _pick(turn: Turn[Board], ladder: Ladder[FlipChoice], tiles: list[Tile]) -> Tile:
    return turn.decide(ladder, [FlipChoice(turn.state, tile) for tile in tiles]).tile
