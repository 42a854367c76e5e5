"""Networks, connections and market access."""

from collections.abc import Iterable

from events.brass.components import Ends, Owner
from projections.brass.board import Board

Reach = dict[str, int]
"""Every connected place, with its distance in links."""


def network(board: Board, owner: Owner) -> set[str]:
    """The places that hold one of the owner's tiles or touch one of their links."""
    places = {tile.town for tile in board.tiles.values() if tile.owner == owner}
    for ends, whose in board.links.items():
        if whose == owner:
            places.update(ends)
    return places


def reach(board: Board, starts: Iterable[str], also: Iterable[Ends] = ()) -> Reach:
    """Follows anyone's links, and those in `also` as if they were built."""
    neighbours: dict[str, list[str]] = {}
    for one, other in (*board.links, *also):
        neighbours.setdefault(one, []).append(other)
        neighbours.setdefault(other, []).append(one)
    found = dict.fromkeys(starts, 0)
    queue = list(found)
    for place in queue:
        for neighbour in neighbours.get(place, ()):
            if neighbour not in found:
                found[neighbour] = found[place] + 1
                queue.append(neighbour)
    return found


def has_market_access(board: Board, connected: Reach) -> bool:
    """A market place gives it, and so does anyone's port, flipped or not."""
    return any(board.atlas.places[place].market for place in connected) or any(
        tile.industry == "port" and tile.town in connected for tile in board.tiles.values()
    )


def links_left(board: Board, owner: Owner) -> int:
    return board.atlas.components.link_tiles - sum(o == owner for o in board.links.values())


def free_lines(board: Board) -> list[Ends]:
    """The lines of this era that hold no link."""
    lines = board.atlas.lines.items()
    return [ends for ends, eras in lines if board.era in eras and ends not in board.links]
