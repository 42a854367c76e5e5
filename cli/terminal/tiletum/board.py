"""The Tiletum table in the terminal: the wheel, the king track, the fairs and the automas."""

from collections.abc import Sequence
from os import terminal_size

from rich import box
from rich.console import Group, RenderableType
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from cli.terminal.output import NO_BREAK
from cli.wording.language import _, word
from cli.wording.sentences import seat_name
from cli.wording.tiletum.board_facts import sector_facts, shared_facts, side_facts
from cli.wording.tiletum.names import building_text, dice_text
from events.core import Event
from events.tiletum.position import UNKNOWN, Seat
from mautoma.tiletum.box import lookup
from projections.tiletum.table import Table

_CLOCKWISE = ((1, 2, 3), (6, 5, 4))
_ROOM = 6


def draw(table: Table, last_move: Sequence[Event], as_list: bool, size: terminal_size) -> Group:
    parts: list[RenderableType] = [Text(dice_text(table.dice or ())) if as_list else _wheel(table)]
    parts += [] if as_list else [Text(_track(table))]
    parts.append(_facts(list(shared_facts(table))))
    for seat in table.automas:
        facts = list(side_facts(table, seat))
        if as_list:
            buildings = enumerate(table.sides[seat].buildings, start=1)
            facts += [(_("Building {number}", number=n), building_text(b)) for n, b in buildings]
        parts.append(Text(seat_name(seat), "bold red"))
        parts.append(
            _facts(facts) if as_list else _side_by_side(_buildings(table, seat), _facts(facts))
        )
    return Group(*parts)


def _wheel(table: Table) -> Grid:
    columns = (Column(ratio=1) for _face in _CLOCKWISE[0])
    grid = Grid(*columns, box=box.SQUARE, show_header=False, show_lines=True, width=79, expand=True)
    for faces in _CLOCKWISE:
        cells = []
        for face in faces:
            action, colours, tile = sector_facts(table, face)
            dice = " ".join(
                f"[{face}]" if c == UNKNOWN else f"[{word(c).replace(' ', NO_BREAK)}]"
                for c in colours
            )
            cells.append(Text.assemble((f"{face} {action}", "bold"), f" {tile}\n{dice}"))
        grid.add_row(*cells)
    return grid


def _track(table: Table) -> str:
    """One character a space: a seat's initial or number, or + for a stack."""
    low = min(lookup.known_king_bottom(table.box) or 0, table.track[-1].space)
    cells = []
    for space in range(max(low, -12), min(lookup.king_top(table.box), 20) + 1):
        seats = [seat_name(disc.seat) for disc in table.track if disc.space == space]
        marks = "".join(name[-1] if name[-1].isdigit() else name[0] for name in seats)
        cells.append(f"({marks})" if marks else str(space) if space % 5 == 0 else "·")
    return " ".join(cells)


def _buildings(table: Table, seat: Seat) -> Text:
    side, sizes = table.sides[seat], lookup.rooms(table.box)
    rows = []
    for floor in range(max(sizes), 0, -1):
        rooms = (
            f"[{word(b.type)[:4] if floor in b.floors else '':<4}]"
            if floor <= size
            else " " * _ROOM
            for b, size in zip(side.buildings, sizes, strict=True)
        )
        rows.append("".join(rooms))
    rows.append("".join(word(b.crest or "")[:5].center(_ROOM) for b in side.buildings))
    return Text("\n".join(rows), no_wrap=True)


def _facts(facts: list[tuple[str, str]]) -> Grid:
    grid = Grid.grid(Column(style="dim", no_wrap=True), Column(), padding=(0, 1))
    for label, text in facts:
        if text:
            grid.add_row(label, text)
    return grid


def _side_by_side(left: Text, right: Grid) -> Grid:
    grid = Grid.grid(Column(width=5 * _ROOM + 2), Column())
    grid.add_row(left, right)
    return grid
