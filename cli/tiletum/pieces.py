"""What lies where on a Tiletum table, for telling the player how to put it back."""

from collections.abc import Iterator, Sequence

from cli.language import _, word
from cli.screen import seat_name
from cli.tiletum.names import building_text, dice_text, spot_name, tile_name, track_text
from events.core import Event
from events.tiletum import moves
from events.tiletum.position import UNKNOWN, Seat
from mautoma.tiletum import known
from mautoma.tiletum.vocabulary import ALL_TOWNS
from projections.tiletum import table as spots
from projections.tiletum.table import Table

_ANY_NUMBER = (*ALL_TOWNS, spots.CONTRACTS, spots.CHARACTERS)


def pieces(table: Table) -> dict[str, str | None]:
    found: dict[str, str | None] = {
        _("Dice"): dice_text(table.dice or ()),
        _("Wheel"): ", ".join(map(word, table.wheel)) or None,
        _("King track"): track_text(table.track),
        _("Order"): ", ".join(map(seat_name, table.order)),
    }
    for spot in (*known.ACTIONS, spots.KING_TRACK):  # a real table shows what kind of tile it is
        found[_tiles_at(spot)] = ", ".join(
            tile_name(t if table.practice else UNKNOWN) for t in table.tiles_at(spot)
        )
    for spot in _ANY_NUMBER:
        found[_tiles_at(spot)] = (
            ", ".join(map(tile_name, table.tiles_at(spot))) if _is_known(table, spot) else None
        )
    for seat in table.seats:
        found |= _side(table, seat)
    if table.options.cards == "table":
        found[_("{pile}, discards", pile=_("Action cards"))] = " ".join(
            map(str, table.piles[spots.ACTION_DECK].discards)
        )
    return found


def unseen_changes(
    undone: Sequence[Event], redone: Sequence[Event], old: Table, new: Table
) -> Iterator[str]:
    """The tiles that an automa took from a place whose contents one of the boards lacks."""

    def taken(events: Sequence[Event]) -> Iterator[dict[str, str]]:
        for event in events:
            if isinstance(event, moves.CathedralTileTaken):
                yield {"place": _tiles_at(event.town), "tile": _("cathedral tile")}
            elif (
                isinstance(event, moves.TileTaken)
                and event.spot in _ANY_NUMBER
                and not (_is_known(old, event.spot) and _is_known(new, event.spot))
            ):
                yield {"place": _tiles_at(event.spot), "tile": tile_name(event.tile)}

    yield from (_("{place}: put back the {tile}", **facts) for facts in taken(undone[::-1]))
    yield from (_("{place}: take the {tile}", **facts) for facts in taken(redone))
    if any(isinstance(event, moves.BoxNoted | moves.BoxCorrected) for event in undone):
        yield _("(The box keeps the printed facts that you gave. Correct one with `box`.)")


def _is_known(table: Table, spot: str) -> bool:
    return UNKNOWN not in table.tiles_at(spot)


def _tiles_at(spot: str) -> str:
    name = spot_name(spot)
    return name[0].upper() + name[1:]


def _side(table: Table, seat: Seat) -> dict[str, str | None]:
    side, name = table.sides[seat], seat_name(seat)
    found: dict[str, str | None] = {}
    for piece, towns in (("house", side.houses), ("pillar", side.pillars)):
        found |= {f"{name}, {town} ({word(piece)})": word(piece) for town in towns}
    if seat != "player":
        found |= {f"{name}, {word(figure)}": town for figure, town in side.figures.items()}
        found[f"{name}, {word('contracts')}"] = " ".join(
            str(points or "?") for points in side.contracts
        )
        found[f"{name}, {word('crests')}"] = ", ".join(map(word, side.crests))
        for number, building in enumerate(side.buildings, start=1):
            found[f"{name}, {word('building')} {number}"] = building_text(building)
        points = table.scores.totals.get(seat)
        found[_("{seat}, points", seat=name)] = None if points is None else str(points)
    return found
