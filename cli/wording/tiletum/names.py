"""What the pieces of Tiletum are called."""

from collections.abc import Iterable
from itertools import groupby

from cli.wording.language import N_, _, word
from cli.wording.sentences import seat_name
from events.tiletum.moves import Die, Disc
from events.tiletum.position import UNKNOWN, Building
from mautoma.tiletum import base_game
from mautoma.tiletum.tiles import contract_points, crest_of
from projections.tiletum.table import CHARACTERS, CONTRACTS, KING_TRACK

SPOTS = {
    KING_TRACK: N_("the king track"),
    CONTRACTS: N_("the contract display"),
    CHARACTERS: N_("the character display"),
}


def tile_name(tile: str) -> str:
    if crest := crest_of(tile):
        return _("{crest:word} crest", crest=crest)
    if (points := contract_points(tile)) is not None:
        return _("{points}-point contract", points=points) if points else word("contract")
    return word(tile) if tile in base_game.CHARACTERS else _("bonus tile")


def short_tile(tile: str) -> str:
    """As the player would type it."""
    return "?" if tile == UNKNOWN else word(tile.partition(":")[2] or tile)


def spot_name(spot: str) -> str:
    if spot in base_game.ACTIONS:
        return _("the {action:word} sector", action=spot)
    return _(SPOTS[spot]) if spot in SPOTS else spot


def dice_text(dice: Iterable[Die]) -> str:
    """Clockwise. Colours are always named in words."""
    sectors = []
    for face, group in groupby(dice, key=lambda die: die.face):
        colours = [die.colour for die in group]
        if UNKNOWN in colours:
            sectors.append(" ".join([str(face)] * len(colours)))
        else:
            sectors.append(f"{face} {', '.join(map(word, colours))}")
    return " · ".join(sectors)


def track_text(track: Iterable[Disc]) -> str:
    """Leader first. Of discs on one space, the one named first lies lowest."""
    return ", ".join(f"{seat_name(disc.seat)} {disc.space}" for disc in track)


def building_text(building: Building) -> str:
    if not building.type:
        return ""
    text = _(
        "{character:word} on floor {floors:list}", character=building.type, floors=building.floors
    )
    return f"{text}, {tile_name(f'crest:{building.crest}')}" if building.crest else text
