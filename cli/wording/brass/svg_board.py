"""The Brass board as SVG."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from cli.wording.brass import names
from cli.wording.brass.board_facts import letter, markets_text, new_pieces
from cli.wording.language import _, word
from cli.wording.sentences import seat_name
from cli.wording.svg import picture, rect, tag, text
from events.brass.components import Place
from events.core import Event
from projections.brass.board import Board

_WIDTH, _HEIGHT, _SLOT = 600, 720, 27


def drawing(board: Board, last_move: Sequence[Event]) -> Markup:
    new = new_pieces(last_move)
    places = (part for place in board.atlas.places.values() for part in _place(board, place, new))
    return picture(_WIDTH, _HEIGHT, _("The board"), *_lines(board, new), *places, *_legend(board))


def _at(place: Place) -> tuple[float, float]:
    return (place.at[0] - 22.5) * 7.9, (place.at[1] - 2) * 7.7


def _lines(board: Board, new: set[object]) -> Iterator[Markup]:
    for ends, eras in board.atlas.lines.items():
        (x1, y1), (x2, y2) = (_at(board.atlas.places[end]) for end in ends)
        owner = board.links.get(ends)
        styles = ["new"] * (ends in new) + [f"link {owner}" if owner else "free"]
        for style in styles if board.era in eras else ():
            yield tag("line", x1=x1, y1=y1, x2=x2, y2=y2, class_=style)


def _place(board: Board, place: Place, new: set[object]) -> Iterator[Markup]:
    x, y = _at(place)
    if not place.slots:
        yield tag("circle", cx=x, cy=y, r=7, class_="empty")
    for number, allowed in enumerate(place.slots, start=1):
        left, top = x + _SLOT * (number - 1 - len(place.slots) / 2), y - _SLOT / 2
        middle, size = left + _SLOT / 2 - 1, _SLOT - 3
        tile = board.tiles.get((place.name, number))
        if tile is None:
            yield rect(left, top, size, size, "empty")
            yield text(middle, y + 3, "".join(map(letter, allowed)), "small")
            continue
        if (place.name, number) in new:
            yield rect(left + 2, top + 2, size - 4, size - 4, "new")
        title = tag("title", names.tile_name(tile) + names.tile_state(tile))
        square = rect(left, top, size, size, tile.owner + " unflipped" * (not tile.flipped))
        code = text(
            middle, y + 4, f"{letter(tile.industry)}{tile.level}", "code" + " light" * tile.flipped
        )
        yield tag("g", title, square, code)
        for cube in range(tile.cubes):
            yield tag("rect", x=left + 4.2 * cube, y=top + size + 3, width=3.4, height=6)
    yield text(x, y - (18 if place.slots else 11), place.name + " £" * place.market, "name")


def _legend(board: Board) -> Iterator[Markup]:
    for row, line in enumerate(markets_text(board)):
        yield text(_WIDTH - 10, 24 + 20 * row, line, "end")
    for row, name in enumerate(names.INDUSTRIES):
        yield text(12, _HEIGHT - 122 + 15 * row, f"{letter(name)}  {word(name)}", "small start")
    for row, owner in enumerate(("automa", "player")):
        yield rect(_WIDTH - 150, 108 + 22 * row, 14, 14, owner)
        yield text(_WIDTH - 128, 120 + 22 * row, seat_name(owner), "start")
    yield text(12, _HEIGHT - 40, _("filled: flipped"), "small start")
    yield text(12, _HEIGHT - 25, _("gold: last move"), "small start")
