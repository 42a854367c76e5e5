"""The Brass board as a diagram: where each town and line lies. `board.html` draws them."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from math import atan2, degrees, hypot
from typing import Any, NamedTuple

from markupsafe import Markup

from cli.pictures.templates import environment, render
from mautoma import Event
from mautoma.brass import RESOURCES, Board, Ends, Industry, Owner, Place, Tile, market_price
from mautoma.wording.brass import names
from mautoma.wording.brass.table import mats
from mautoma.wording.brass.table.markets import new_pieces
from mautoma.wording.language import _, labels, spoken

# The printed map, straightened into rows and columns so that no town touches another.
_ROWS = {
    44: ("Barrow", "Scotland"),
    138: ("Fleetwood", "Lancaster", "", "Colne"),
    260: ("Blackpool", "Preston", "Blackburn", "Burnley", "Yorkshire"),
    402: ("Southport", "Wigan", "Bolton", "Bury", "Rochdale"),
    544: ("Liverpool", "Warrington", "", "Manchester", "Oldham"),
    668: ("Birkenhead", "Ellesmere Port", "Northwich", "", "Stockport"),
    772: ("", "", "", "Midlands", "Macclesfield"),
}
_CENTRES = {
    name: (56 + 128 * column, y)
    for y, places in _ROWS.items()
    for column, name in enumerate(places)
    if name
}
_WIDTH, _MARGIN = 624, 14
_SLOT, _NAME_HEIGHT, _TOWN_WIDTH, _LETTER_WIDTH = 39, 21, 86, 7


class Slot(NamedTuple):
    x: int
    y: int
    allowed: Sequence[Industry]
    tile: Tile | None
    is_new: bool


class Town(NamedTuple):
    """`x` and `y` are its centre, and its slots lie relative to that."""

    place: Place
    x: int
    y: int
    width: int
    height: int
    slots: tuple[Slot, ...]
    label: str


class Route(NamedTuple):
    """A line, as the part that shows between its two towns: its middle, angle and length."""

    spot: str
    x: int
    y: int
    angle: int
    length: int
    owner: Owner | None
    is_new: bool
    label: str


def drawing(
    board: Board, last_move: Sequence[Event], targets: Collection[str], hinted: Mapping[str, str]
) -> tuple[Markup, Markup]:
    """Draw the map with its gauges, and then the mats and markets."""
    new = new_pieces(last_move)
    towns = {name: _town(board, place, new) for name, place in board.atlas.places.items()}
    routes = [
        _route(board, ends, towns, new)
        for ends, eras in board.atlas.lines.items()
        if board.era in eras
    ]
    prices = {resource: market_price(board, resource) for resource in RESOURCES}
    shared = {"board": board, "prices": prices, "names": names}
    drawn = render(
        "pictures/brass/map.html",
        spots=[
            *(_drawn(it, it.spot in targets, hinted.get(it.spot), board.era) for it in routes),
            *(
                _drawn(it, name in targets, hinted.get(name), spoken())
                for name, it in towns.items()
            ),
        ],
        size=(_WIDTH, max(town.y + town.height // 2 for town in towns.values()) + _MARGIN),
        **shared,
    )
    return drawn, render("pictures/brass/board.html", mat_titles=mats.TITLES, **shared)


@lru_cache(maxsize=1000)
def _drawn(spot: Town | Route, is_target: bool, hint: str | None, variant: str) -> Markup:
    """Draw a line in an era, or a town in a language. Few of them change from move to move."""
    pieces: Any = environment().get_template("pictures/brass/pieces.html").module
    name = spot.spot if isinstance(spot, Route) else spot.place.name
    marks = [name] * is_target, {name: hint} if hint else {}
    if isinstance(spot, Route):
        return Markup(pieces.route(spot, variant, *marks))
    return Markup(pieces.town(spot, names.NUMERALS, *marks))


def _town(board: Board, place: Place, new: Collection[object]) -> Town:
    count = len(place.slots)
    width = max(_TOWN_WIDTH, _LETTER_WIDTH * len(place.name) + 4)
    height = _NAME_HEIGHT + 3 + _SLOT * ((count + 1) // 2) if count else 28 + 14 * place.market
    slots = []
    for index, allowed in enumerate(place.slots):
        row, column = divmod(index, 2)
        x = _SLOT * column - _SLOT * min(count - 2 * row, 2) // 2 + 1
        y, at = _NAME_HEIGHT - height // 2 + _SLOT * row, (place.name, index + 1)
        slots.append(Slot(x, y, allowed, board.tiles.get(at), at in new))
    x, y = _CENTRES.get(place.name) or (round(6 * place.at[0]), round(8 * place.at[1]))
    contents = "; ".join(map(_slot_label, slots))
    return Town(place, x, y, width, height, tuple(slots), f"{place.name}: {contents}".rstrip(": "))


def _slot_label(slot: Slot) -> str:
    if slot.tile:
        return names.owned_kind(slot.tile) + names.tile_state(slot.tile)
    return _("free for {industries}", industries=labels(slot.allowed))


def _route(board: Board, ends: Ends, towns: dict[str, Town], new: Collection[object]) -> Route:
    start, end = (towns[name] for name in ends)
    dx, dy = end.x - start.x, end.y - start.y

    def hidden_by(town: Town) -> float:
        """The share of the line that lies under a town."""
        return min(town.width / (abs(dx) or 1), town.height / (abs(dy) or 1)) / 2

    first, last = hidden_by(start), 1 - hidden_by(end)
    middle, owner = (first + last) / 2, board.links.get(ends)
    there = names.link_name(owner, board.era) if owner else _("free line")
    return Route(
        names.line_name(ends),
        round(start.x + dx * middle),
        round(start.y + dy * middle),
        round(degrees(atan2(dy, dx))),
        round(hypot(dx, dy) * (last - first)),
        owner,
        ends in new and owner is not None,
        f"{names.line_name(ends)}: {there}",
    )
