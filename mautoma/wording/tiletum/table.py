"""What lies on a Tiletum table: piles, points and pieces."""

from collections.abc import Iterator, Sequence
from typing import cast

from events.core import Event
from events.tiletum import moves
from events.tiletum.position import UNKNOWN, Seat
from mautoma.api.results import HeadChange
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.base_game import ALL_TOWNS
from mautoma.rules.tiletum.box.lookup import uses_stand_in_cards
from mautoma.rules.tiletum.codes import Reason
from mautoma.rules.tiletum.rounds.ending import final_terms, points_to_come
from mautoma.wording.language import N_, _, word
from mautoma.wording.sentences import seat_name
from mautoma.wording.tiletum.names import (
    building_text,
    dice_text,
    order_text,
    spot_name,
    the_tile,
    tile_name,
    track_text,
)
from projections.tiletum import table as spots
from projections.tiletum.table import Table

_ANY_NUMBER = (*ALL_TOWNS, spots.CONTRACTS, spots.CHARACTERS)
PILE_NAMES = {
    spots.ACTION_DECK: N_("Action cards"),
    spots.TOWN_DECK: N_("Town tiles"),
    spots.CORRUPTION_DECK: N_("Corruption tokens"),
    spots.CHARACTER_PILE: N_("Characters"),
    spots.CONTRACT_PILE: N_("Contracts"),
    spots.BONUS_PILE: N_("Bonus tiles"),
}
REASONS: dict[str, str] = {
    Reason.START: N_("At the start"),
    Reason.TILES: N_("Bonus tiles"),
    Reason.CRESTS: N_("Crests"),
    Reason.CHARACTERS: N_("Characters"),
    Reason.MARKERS: N_("AP markers"),
    Reason.CONTRACTS: N_("Contracts"),
    Reason.HOUSES: N_("House spaces"),
    Reason.CATHEDRALS: N_("Cathedrals"),
    Reason.KING_STEPS: N_("Past the end of the king track"),
    Reason.KING_TRACK: N_("King phases"),
    Reason.KING_PRIZE: N_("The last king phase"),
    Reason.FAIRS: N_("Fairs"),
    Reason.KING_FAIR: N_("The king fair"),
    Reason.HOUSES_BY_PILLARS: N_("Houses × pillars"),
    Reason.COMPLETED_BUILDINGS: N_("Completed buildings"),
    Reason.REPORTED: N_("Your own count"),
    Reason.FIX: N_("Fixes"),
}
TO_COME = N_("Final scoring, as things stand")


def deck_notes(state: Table) -> dict[str, tuple[object, str]]:
    if not uses_stand_in_cards(state):
        return {}
    return {"stand_in_cards": (True, _("The Mautoma's cards are stand-ins."))}


def score_notes(state: Table) -> list[str]:
    """Final scoring as things stand, for each automa."""
    notes = []
    for seat in points_to_come(state):
        houses, pillars, completed = final_terms(state, cast("Seat", seat))
        notes.append(
            _(
                "{seat}: houses × pillars {houses} × {pillars}; completed buildings {completed}",
                seat=seat_name(seat, state),
                houses=houses,
                pillars=pillars,
                completed=completed,
            )
        )
    return notes


def pieces(table: Table) -> dict[str, str | None]:
    found: dict[str, str | None] = {
        _("Dice"): dice_text(table.dice or ()),
        _("Wheel"): ", ".join(map(word, table.wheel)) or None,
        _("King track"): track_text(table.track, table),
        _("Order"): order_text(table),
    }
    for spot in (*base_game.ACTIONS, spots.KING_TRACK):  # a real table shows which tile it is
        found[spot_name(spot)] = ", ".join(
            tile_name(t if table.practice else UNKNOWN) for t in table.tiles_at(spot)
        )
    for spot in _ANY_NUMBER:
        found[spot_name(spot)] = (
            ", ".join(map(tile_name, table.tiles_at(spot))) if _is_known(table, spot) else None
        )
    for seat in table.seats:
        found |= _side(table, seat)
    if table.options.cards == "table" and table.asks_outcomes:
        drawn = table.pile(spots.TOWN_DECK).discards
        found[_("{pile}, discards", pile=_("Town tiles"))] = ", ".join(map(str, drawn))
    if table.options.cards == "table":
        found[_("{pile}, discards", pile=_("Action cards"))] = " ".join(
            map(str, table.piles[spots.ACTION_DECK].discards)
        )
    return found


def unseen_changes(old: Table, new: Table, change: HeadChange) -> Iterator[str]:
    """The tiles that an automa took from a place whose contents one of the boards lacks."""

    def taken(events: Sequence[Event]) -> Iterator[dict[str, str]]:
        for event in events:
            if isinstance(event, moves.CathedralTileTaken):
                yield {"place": spot_name(event.town), "tile": _("the cathedral tile")}
            elif (
                isinstance(event, moves.TileNamed) and event.spot in (spots.MAP, spots.CONTRACTS)
            ) or (
                isinstance(event, moves.TileTaken)
                and event.spot in _ANY_NUMBER
                and not (_is_known(old, event.spot) and _is_known(new, event.spot))
            ):
                yield {"place": spot_name(event.spot), "tile": the_tile(event.tile)}

    yield from (_("{place}: put back {tile}", **facts) for facts in taken(change.undone[::-1]))
    yield from (_("{place}: take {tile}", **facts) for facts in taken(change.redone))
    if any(isinstance(event, moves.BoxNoted | moves.BoxCorrected) for event in change.undone):
        yield _("(The box keeps the printed facts that you gave. Correct one with `box`.)")


def _is_known(table: Table, spot: str) -> bool:
    return UNKNOWN not in table.tiles_at(spot)


def _side(table: Table, seat: Seat) -> dict[str, str | None]:
    side, name = table.sides[seat], seat_name(seat, table)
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
