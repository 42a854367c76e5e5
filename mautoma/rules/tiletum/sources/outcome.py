"""Whether an outcome can be true. One that can is completed with what goes without saying."""

from collections.abc import Sequence
from copy import deepcopy

from msgspec.structs import replace

from events.tiletum.box import Character
from events.tiletum.position import UNKNOWN, Seat
from mautoma.engine.refusal import Illegal, Unreadable
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.automa.bonus_tiles import fits_contract_row, is_new_crest
from mautoma.rules.tiletum.automa.figures import TILES_TAKEN
from mautoma.rules.tiletum.codes import Breach
from mautoma.rules.tiletum.outcomes.answers import Outcome
from mautoma.rules.tiletum.sources.brief import Brief
from mautoma.rules.tiletum.tiles import (
    OTHER,
    contract_points,
    crest_of,
    crests_in_sight,
    one_of_six,
)
from projections.tiletum.table import Table

_PIECES = {"merchant": "house", "architect": "pillar"}


def checked(said: Outcome, table: Table, seat: Seat, brief: Brief) -> Outcome:
    """The outcome of a merchant, architect or contract action, with every tile listed.

    One in which nothing was done is impossible (T5), unless the sector's tile may be the cause.
    """
    if said.is_impossible:
        return said
    said = _on_display(said) if brief.action == "contract" else _on_the_map(said, brief)
    said = _with_sector_tile(said, brief)
    _check_tiles(said, table, seat)
    side, first = table.sides[seat], said.sector_tile or OTHER
    is_kept = is_new_crest(side, first) or fits_contract_row(side, first)
    return said if said.town or said.tiles or is_kept else Outcome(is_impossible=True)


def checked_character(said: Outcome, brief: Brief, wanted: Sequence[Character]) -> Outcome:
    if said.character is None and len(wanted) == len(base_game.CHARACTERS):
        raise Illegal(Breach.SOME_CHARACTER)
    if said.character not in (None, *wanted):
        raise Illegal(Breach.CHARACTER_NOT_ASKED, character=said.character, wanted=wanted)
    return _with_sector_tile(said, brief)


def checked_tile(tile: str) -> str:
    if (points := contract_points(tile) or 0) > base_game.BEST_CONTRACT:
        raise Illegal(Breach.NO_SUCH_CONTRACT, points=points, most=base_game.BEST_CONTRACT)
    return tile


def _with_sector_tile(said: Outcome, brief: Brief) -> Outcome:
    if said.sector_tile and not brief.sector_tile:
        raise Illegal(Breach.NO_SECTOR_TILE)
    unnamed = OTHER if brief.sector_tile == UNKNOWN else brief.sector_tile
    named = said.sector_tile and checked_tile(said.sector_tile)
    return replace(said, sector_tile=named or unnamed)


def _on_display(said: Outcome) -> Outcome:
    """The highest contract is taken first, and a crest last (T12)."""
    if OTHER in said.tiles:
        raise Illegal(Breach.NOT_IN_CONTRACT_DISPLAY)
    if not said.tiles and said.tile_count is None:
        raise Unreadable(Breach.CONTRACT_POINTS_MISSING)
    _check_count(len(said.tiles), TILES_TAKEN if said.tile_count is None else 0)
    if sum(bool(crest_of(tile)) for tile in said.tiles) > 1:
        raise Illegal(Breach.TWO_CRESTS)
    tiles = sorted(said.tiles, key=lambda t: (bool(crest_of(t)), -(contract_points(t) or 0)))
    return replace(said, tiles=tiles)


def _on_the_map(said: Outcome, brief: Brief) -> Outcome:
    if said.town is None and brief.towns:
        raise Unreadable(Breach.TOWN_MISSING)
    if said.town:
        _check_town(said.town, brief)
    _check_points(said, brief)
    special = [tile for tile in said.tiles if tile != OTHER]
    count = TILES_TAKEN if said.plain_count is None else len(special) + said.plain_count
    count = count if said.tile_count is None else said.tile_count
    _check_count(count, TILES_TAKEN)
    _check_count(max(len(said.tiles), len(special) + (said.plain_count or 0)), count)
    takes_cathedral = said.town and brief.action == "architect" and said.cathedral != ()
    return replace(
        said,
        tiles=special + [OTHER] * (count - len(special)),
        tile_count=None,
        plain_count=None,
        points=said.points or None,
        cathedral=(0, 0) if takes_cathedral and not brief.keeps_points else said.cathedral,
    )


def _check_town(town: str, brief: Brief) -> None:
    piece = _PIECES[brief.action]
    if not brief.towns:
        raise Illegal(Breach.NO_PIECE_LEFT, piece=piece)
    if piece == "pillar" and town not in base_game.CATHEDRALS:
        raise Illegal(Breach.NO_CATHEDRAL, town=town, towns=brief.towns)
    if town == base_game.HOME:
        raise Illegal(Breach.NO_HOUSE_SPACE, town=town)
    if town not in brief.towns:
        raise Illegal(Breach.SECOND_PIECE, town=town)


def _check_points(said: Outcome, brief: Brief) -> None:
    if not said.town and (said.points or said.cathedral):
        raise Illegal(Breach.POINTS_FOR_NOTHING)
    if brief.action == "merchant" and said.cathedral is not None:
        raise Illegal(Breach.MERCHANT_AT_CATHEDRAL)
    is_owed = said.town and brief.keeps_points and said.cathedral is None
    if brief.action == "architect" and (is_owed or said.points):
        raise Unreadable(Breach.CATHEDRAL_POINTS_MISSING)


def _check_count(count: int, most: int) -> None:
    if count > most:
        raise Illegal(Breach.TOO_MANY_TILES, count=count, most=most)


def _check_tiles(said: Outcome, table: Table, seat: Seat) -> None:
    """The sector's tile comes first, and may be one that it cannot keep (T7). No other may (T6)."""
    side, seen = deepcopy(table.sides[seat]), crests_in_sight(table)
    for place, tile in enumerate([said.sector_tile or OTHER, *said.tiles]):
        crest = crest_of(checked_tile(tile))
        if crest:
            seen = sorted({*seen, one_of_six(crest, seen)})
        if crest and is_new_crest(side, tile):
            side.crests.append(crest)
        elif fits_contract_row(side, tile):
            side.contracts.append(0)
        elif place and crest:
            raise Illegal(Breach.CREST_HELD, crest=crest)
        elif place and tile != OTHER:
            raise Illegal(Breach.SEVENTH_CONTRACT)
