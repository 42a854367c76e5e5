"""The Brass board in the terminal: a diagram of the map that fits 80 columns."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from os import terminal_size

from rich.console import Group
from rich.text import Text

from cli.wording.brass import names
from cli.wording.brass.board_facts import letter, markets_text, new_pieces
from cli.wording.language import _, word
from cli.wording.sentences import seat_name
from events.brass.components import Ends, Owner
from events.brass.moves import Tile
from events.core import Event
from mautoma.brass.supply import market_price
from projections.brass.board import RESOURCES, Board

# Every line of the map joins two places in one row, or neighbours in rows next to each other.
GRID = (
    ("Barrow", "Scotland"),
    ("Fleetwood", "Lancaster", "", "Colne"),
    ("Blackpool", "Preston", "Blackburn", "Burnley", "Yorkshire"),
    ("Southport", "Wigan", "Bolton", "Bury", "Rochdale"),
    ("Liverpool", "Warrington", "", "Manchester", "Oldham"),
    ("Birkenhead", "Ellesmere Port", "Northwich", "", "Stockport"),
    ("", "", "", "Midlands", "Macclesfield"),
)
CELLS = {
    name: (9 + 16 * column - column // 2, 3 * row)
    for row, places in enumerate(GRID)
    for column, name in enumerate(places)
    if name
}
STYLES: dict[Owner, str] = {"automa": "bold red", "player": "bold blue"}
_LEGEND_AT = 38


class _Canvas:
    def __init__(self, height: int) -> None:
        self._rows = [[(" ", "")] * 80 for _row in range(height)]

    def put(self, x: int, y: int, text: str, style: str = "") -> None:
        self._rows[y][x : x + len(text)] = [(character, style) for character in text]

    def centre(self, x: int, y: int, parts: Sequence[tuple[str, str]]) -> None:
        left = max(x - sum(len(text) for text, _style in parts) // 2, 0)
        for text, style in parts:
            self.put(left, y, text, style)
            left += len(text)

    def lines(self) -> Iterator[Text]:
        for row in self._rows:
            line = Text(no_wrap=True, overflow="crop")
            for style, cells in groupby(row, key=lambda cell: cell[1]):
                line.append("".join(character for character, _style in cells), style)
            line.rstrip()
            if line:
                yield line


def draw(board: Board, last_move: Sequence[Event], as_list: bool, size: terminal_size) -> Group:
    """With its heading and status line, the picture fits a screen of 24 lines."""
    hand = [_("Your hand: {hand:words}", hand=board.hand)] if board.hand else []
    if as_list or not set(board.atlas.places) <= set(CELLS):
        return Group(*map(Text, (*_listing(board), *_mats(board), *markets_text(board), *hand)))
    prices = (f"{word(r)} {board.markets[r]} (£{market_price(board, r)})" for r in RESOURCES)
    brief = _(
        "Markets: {prices:list}, distant {marker} · Income {level}, space {space}",
        prices=prices,
        marker=board.marker,
        level=board.income,
        space=board.income_space,
    )
    return Group(*_map(board, new_pieces(last_move)), *map(Text, (brief, *hand)))


def _map(board: Board, new: set[object]) -> Iterator[Text]:
    canvas = _Canvas(3 * len(GRID) - 1)
    for ends, eras in board.atlas.lines.items():
        if board.era in eras:
            _line(canvas, ends, board.links.get(ends), ends in new)
    for name, place in board.atlas.places.items():
        x, y = CELLS[name]
        label = name if place.slots else f"({name}{' £' * place.market})"
        canvas.centre(x, y, [(label, "bold" if place.slots else "dim")])
        slots = [
            _slot(board.tiles.get((name, n)), allowed, (name, n) in new)
            for n, allowed in enumerate(place.slots, start=1)
        ]
        canvas.centre(x, y + 1, [part for slot in slots for part in (slot, (" ", ""))][:-1])
    legend = [
        " ".join(f"{letter(name)} {word(name)}" for name in names.INDUSTRIES),
        _("C2: Mautoma's  c2: yours  M/Y: links"),
        _(":3 cubes  * flipped  _ free  ! last move"),
    ]
    for row, text in enumerate(legend):
        canvas.put(max(min(_LEGEND_AT, 80 - len(text)), 30), row, text, "dim")
    for row, text in enumerate(_mats(board), start=3 * len(GRID) - 4):
        canvas.put(0, row, text)
    return canvas.lines()


def _slot(tile: Tile | None, allowed: Sequence[str], is_new: bool) -> tuple[str, str]:
    if tile is None:
        return "_" + "".join(map(letter, allowed)), "dim"
    code = letter(tile.industry).upper() if tile.owner == "automa" else letter(tile.industry)
    state = "*" if tile.flipped else f":{tile.cubes}" if tile.cubes else ""
    return f"{code}{tile.level}{state}{'!' * is_new}", STYLES[tile.owner] + " reverse" * is_new


def _line(canvas: _Canvas, ends: Ends, owner: Owner | None, is_new: bool) -> None:
    (x1, y1), (x2, y2) = sorted((CELLS[end] for end in ends), key=lambda cell: cell[::-1])
    mark = seat_name(owner)[0] + "!" * is_new if owner else ""
    style = STYLES[owner] + " reverse" * is_new if owner else "dim"
    if y1 == y2:
        left, right = sorted(ends, key=CELLS.__getitem__)
        x1, x2 = x1 + (len(left) + 1) // 2, x2 - len(right) // 2
        canvas.put(x1, y1, mark.center(x2 - x1, "─" if owner else "┄"), style)
    elif x1 == x2:
        canvas.put(x1, y1 + 2, "│" + mark if owner else "┊", style)
    else:
        canvas.put((x1 + x2) // 2, y1 + 2, ("╲" if x2 > x1 else "╱") + mark, style)


def _listing(board: Board) -> Iterator[str]:
    for tile in board.all_tiles():
        yield f"{names.slot_name(tile)}: {names.owned_kind(tile)}{names.tile_state(tile)}"
    for ends, owner in sorted(board.links.items()):
        yield f"{'–'.join(ends)}: {_(names.OWNED[owner], thing=_(names.LINKS[board.era]))}"


def _mats(board: Board) -> Iterator[str]:
    """Tile counts, lowest level first."""
    rows = [[_("Mats"), *map(word, board.atlas.stacks)]]
    for owner, mat in board.mats.items():
        rows.append(
            [seat_name(owner), *("".join(map(str, mat[name])) for name in board.atlas.stacks)]
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return (" ".join(map(str.ljust, row, widths)) for row in rows)
