"""An answer as it was understood, in one line, so that a slip or a misreading shows at once."""

from collections.abc import Sequence

from events.core import PLAYER, Event
from events.tiletum import moves
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.tiles import OTHER
from mautoma.wording.language import _, ngettext
from mautoma.wording.sentences import seat_name
from mautoma.wording.tiletum.names import from_spot, in_town, tile_name
from mautoma.wording.tiletum.steps.instructions import Move, SaidBack
from mautoma.wording.tiletum.steps.turns import with_points
from projections.tiletum.table import MAP, Table


def outcome_text(said: SaidBack, table: Table) -> str:
    """What was built, then the tiles, then the automa's points."""
    parts = sorted(said.parts, key=lambda part: isinstance(part.event, moves.TileNamed))
    has_pillar = any(isinstance(part.event, moves.PillarPlaced) for part in parts)
    texts = [with_points(_part(part, has_pillar), part.gains) for part in parts]
    if said.total is not None:
        texts.append(f"{seat_name(said.seat, table)} {said.total}")
    text = " · ".join(texts)
    return text[0].upper() + text[1:]


def report_text(events: Sequence[Event]) -> str:
    return ", ".join(filter(None, map(_reported, events)))


def _part(part: Move, has_pillar: bool) -> str:
    match event := part.event:
        case moves.TileNamed() if (event.spot, event.tile) == (MAP, OTHER):
            return ngettext("{count} plain tile", "{count} plain tiles", part.times)
        case moves.TileNamed():
            tile = _("plain tile") if event.tile == OTHER else tile_name(event.tile)
            if part.is_unkept:
                return _("{tile}, which it cannot keep", tile=tile)
            is_sectors = event.spot in base_game.ACTIONS
            return _("{tile} from the sector", tile=tile) if is_sectors else tile
        case moves.CathedralTileTaken():
            return _("cathedral tile")
        case moves.HousePlaced() | moves.PillarPlaced():
            return _reported(event)
    return _("no cathedral tile") if has_pillar else _("nothing built")


def _reported(event: Event) -> str:
    match event:
        case moves.DieTaken(die=die) if event.sector == die.face:
            return _("die {face} ({action:word})", face=die.face, action=event.action)
        case moves.DieTaken(die=die):
            facts = {"face": die.face, "sector": event.sector, "action": event.action}
            return _("die {face} to {sector} ({action:word})", **facts)
        case moves.TileTaken() if event.spot in base_game.ACTIONS:
            return _("its tile")
        case moves.TileTaken():
            tile, source = tile_name(event.tile), from_spot(event.spot)
            return _("{tile} {from_spot}", tile=tile, from_spot=source)
        case moves.DiscsMoved():
            space = next(disc.space for disc in event.track if disc.seat == PLAYER)
            return _("king disc to {space}", space=space)
        case moves.HousePlaced():
            return _("house {in_town}", in_town=in_town(event.town))
        case moves.PillarPlaced():
            return _("pillar {in_town}", in_town=in_town(event.town))
        case moves.CathedralTileTaken():
            return _("cathedral tile {in_town}", in_town=in_town(event.town))
    return _("No die is left on the wheel.") if isinstance(event, moves.NoDieLeft) else ""
