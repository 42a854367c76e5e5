"""The Tiletum table in the terminal: the wheel, the king track, the fairs and the automas."""

from collections.abc import Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from cli.language import _, word
from cli.output import NO_BREAK
from cli.screen import seat_name
from cli.tiletum.names import building_text, dice_text, short_tile, track_text
from events.tiletum.position import UNKNOWN, Seat
from mautoma.tiletum.box import lookup
from mautoma.tiletum.tiles import OTHER
from mautoma.tiletum.vocabulary import ALL_TOWNS
from projections.tiletum.table import CHARACTERS, CONTRACTS, KING_TRACK, Table

_CLOCKWISE = ((1, 2, 3), (6, 5, 4))
_ROOM = 6


def draw(table: Table, as_list: bool) -> Group:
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


def sector_facts(table: Table, face: int) -> tuple[str, list[str], str]:
    """Its action, the colours of its dice, and its tile."""
    action = table.wheel[face - 1] if table.wheel else None
    dice = [die.colour for die in table.dice or () if die.face == face]
    tiles = table.tiles_at(action) if action else [UNKNOWN]
    tile = (
        "+ " + (_("tile") if tiles[0] in (UNKNOWN, OTHER) else short_tile(tiles[0]))
        if tiles
        else ""
    )
    return word(action) if action else "?", list(dice), tile


def fair_text(table: Table, index: int) -> str:
    fair = table.fairs[index]
    return " ".join("?" if fact == UNKNOWN else word(fact) for fact in (fair.town, fair.tile))


def shared_facts(table: Table) -> Iterator[tuple[str, str]]:
    def tiles(spot: str) -> str:
        there = table.tiles_at(spot)
        return " ".join(map(short_tile, there)) if set(there) != {UNKNOWN} else ""

    yield (
        _("King"),
        track_text(table.track)
        + (f" · {_('tile: {tile}', tile=tile)}" if (tile := tiles(KING_TRACK)) else ""),
    )
    yield _("Order"), ", ".join(map(seat_name, table.order))
    yield (
        _("Fairs"),
        " · ".join(
            f"{'›' * (i + 1 == table.round)}{fair_text(table, i)}" for i in range(len(table.fairs))
        ),
    )
    yield _("Contracts"), tiles(CONTRACTS)
    yield _("Characters"), tiles(CHARACTERS)
    yield (
        _("Map tiles"),
        "; ".join(f"{town} {there}" for town in ALL_TOWNS if (there := tiles(town))),
    )
    cathedrals = [(town, there) for town, there in sorted(table.cathedrals.items()) if there.tiles]
    yield (
        _("Cathedrals"),
        "; ".join(f"{town} {c.tiles[0]}+{c.cost_points}" for town, c in cathedrals if c.tiles),
    )
    yield _("Your houses"), ", ".join(table.sides["player"].houses)
    yield _("Your pillars"), ", ".join(table.sides["player"].pillars)


def side_facts(table: Table, seat: Seat) -> Iterator[tuple[str, str]]:
    side = table.sides[seat]
    yield _("Merchant"), side.figures["merchant"]
    yield _("Architect"), side.figures["architect"]
    yield _("Houses"), ", ".join(side.houses)
    yield _("Pillars"), ", ".join(side.pillars)
    yield _("Contracts"), " ".join(str(points or "?") for points in side.contracts)
    yield _("Crests"), ", ".join(map(word, side.crests))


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
