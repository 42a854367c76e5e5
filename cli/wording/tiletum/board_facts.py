"""What both pictures of the Tiletum table show."""

from collections.abc import Iterator

from cli.wording.language import _, word
from cli.wording.sentences import seat_name
from cli.wording.tiletum.names import short_tile, track_text
from events.tiletum.position import UNKNOWN, Seat
from mautoma.tiletum.tiles import OTHER
from mautoma.tiletum.vocabulary import ALL_TOWNS
from projections.tiletum.table import CHARACTERS, CONTRACTS, KING_TRACK, Table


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
