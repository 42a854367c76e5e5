"""The sentence for each move on the table."""

from collections.abc import Sequence

from events.core import PLAYER, Event, PileLaid, PileStacked, PointsScored
from events.tiletum import moves
from events.tiletum.position import UNKNOWN
from mautoma.rules.tiletum.base_game import ALL_TOWNS
from mautoma.rules.tiletum.codes import Reason
from mautoma.rules.tiletum.tiles import OTHER, contract_points
from mautoma.wording.language import N_, _, ngettext, word
from mautoma.wording.sentences import Sentence, seat_name
from mautoma.wording.tiletum import names
from mautoma.wording.tiletum.board_facts import fair_text
from mautoma.wording.tiletum.box import kept_text
from mautoma.wording.tiletum.steps.instructions import Move
from projections.tiletum import table as spots
from projections.tiletum.table import Table

_SCORES: dict[str, str] = {
    Reason.KING_TRACK: N_("{seat} {points:+} for its king space"),
    Reason.KING_PRIZE: N_("{seat} {points:+} for leading in the last round"),
    Reason.FAIRS: N_("{seat} {points:+} at the fair"),
    Reason.KING_FAIR: N_("{seat} {points:+} at the fair"),
    Reason.HOUSES_BY_PILLARS: N_("{seat} {points:+} for houses × pillars"),
    Reason.COMPLETED_BUILDINGS: N_("{seat} {points:+} for completed buildings"),
    Reason.CONTRACTS: N_("{seat} {points:+} for that contract and its space"),
}
_ARITHMETIC: dict[str, str] = {
    Reason.CONTRACTS: "{} + {}",
    Reason.CATHEDRALS: "{} + {}",
    Reason.FAIRS: "({} + {}) × {}",
    Reason.KING_FAIR: "{} + {} + {}",
    Reason.HOUSES_BY_PILLARS: "{} × {}",
    Reason.COMPLETED_BUILDINGS: "{}",
}


def move_sentence(move: Move, after: Table) -> Sentence:
    """`after` is the table at the end of the moves that are told with this one."""
    event = move.event
    sentence = _taking(move, after) or _placing(event, after) or _round(event, after)
    sentence = sentence or _upkeep(event, after) or _noted(event, after)
    return Sentence(sentence.verb, with_points(sentence.rest, move.gains))


def with_points(text: str, gains: Sequence[PointsScored]) -> str:
    """The arithmetic shows, since some of it rests on facts that we could not check."""
    if not (points := sum(gain.points for gain in gains)):
        return text
    sum_of = _arithmetic(gains[0])
    return f"{text} ({sum_of} = +{points})" if sum_of else f"{text} (+{points})"


def die_sentence(taken: moves.DieTaken, *, with_tile: bool = False) -> Sentence:
    text = {
        (False, False): N_("{die}, for the {action:word} action"),
        (True, False): N_("{die}, turned to {face}, for the {action:word} action"),
        (False, True): N_("{die} and its sector's tile, for the {action:word} action"),
        (True, True): N_(
            "{die}, turned to {face}, and that sector's tile, for the {action:word} action"
        ),
    }[taken.sector != taken.die.face, with_tile]
    die = names.the_die(taken.die)
    return Sentence(_("Take"), _(text, die=die, face=taken.sector, action=taken.action))


def _arithmetic(gain: PointsScored) -> str:
    return _ARITHMETIC.get(gain.reason, "").format(*gain.terms) if gain.terms else ""


def _taking(move: Move, table: Table) -> Sentence | None:
    match event := move.event:
        case moves.DieTaken():
            return die_sentence(event)
        case moves.DiePutBack():
            both = N_("the die, on face {face}, and the sector's tile")
            text = both if event.with_tile else N_("the die, on face {face}")
            return Sentence(_("Put back"), _(text, face=event.die.face))
        case moves.TileTaken():
            return Sentence(_("Take"), _tile_taken(event, move.times, table))
        case moves.CathedralTileTaken():
            where = names.in_town(event.town)
            return Sentence(_("Take"), _("the top cathedral tile {in_town}", in_town=where))
    return None


def _tile_taken(event: moves.TileTaken, times: int, table: Table) -> str:
    if event.seat == PLAYER:
        return _("the king's tile: it is yours")
    if event.tile == OTHER and event.spot in ALL_TOWNS:
        return ngettext(
            "the first plain bonus tile {in_town}",
            "the first {count} plain bonus tiles {in_town}",
            times,
            in_town=names.in_town(event.spot),
        )
    if event.spot == spots.CONTRACTS and (points := contract_points(event.tile)):
        return _("the rightmost {points}-point contract on display", points=points)
    if event.tile == UNKNOWN:
        return _("the king's tile for {seat}", seat=seat_name(event.seat, table))
    tile, source = names.the_tile(event.tile), names.from_spot(event.spot)
    return _("{tile} {from_spot}", tile=tile, from_spot=source)


def _placing(event: Event, table: Table) -> Sentence | None:
    match event:
        case moves.FigureMoved():
            where = names.to_town(event.town)
            text = _("its {figure:word} {to_town}", figure=event.figure, to_town=where)
            return Sentence(_("Move"), text)
        case moves.HousePlaced():
            text = _("a house {in_town}", in_town=names.in_town(event.town))
        case moves.PillarPlaced():
            text = _("a pillar {in_town}", in_town=names.in_town(event.town))
        case moves.CharacterPlaced():
            text = _(
                "the rightmost {character:word} tile in building {building}, floor {floor}; refill",
                character=event.character,
                building=event.building,
                floor=event.floor,
            )
        case moves.CrestPlaced(building=spots.SIXTH_BUILDING):
            text = N_("{seat}'s {crest:word} crest under its last building")
            text = _(text, seat=seat_name(event.seat, table), crest=event.crest)
        case moves.CrestPlaced():
            text = N_("the {crest:word} crest under building {building}; unlock its marker")
            text = _(text, crest=event.crest, building=event.building)
        case _:
            return None
    return Sentence(_("Place"), text)


def _round(event: Event, table: Table) -> Sentence | None:
    match event:
        case moves.DiceSet():
            return Sentence(_("Set"), _("the dice: {dice}", dice=names.dice_text(event.dice or ())))
        case moves.DiscsMoved(cause="steps"):
            space = next(disc.space for disc in event.track if disc.seat == event.seat)
            text = _("its king disc {steps} on, to {space}", steps=event.steps, space=space)
            return Sentence(_("Move"), text)
        case moves.DiscsMoved():
            track = names.track_text(event.track, table)
            return Sentence(_("Move"), _("king discs below 0 back to 0: {track}", track=track))
        case moves.OrderSet():
            return Sentence(_("Order"), ", ".join(seat_name(seat, table) for seat in event.order))
        case moves.FairHeld():
            return Sentence(_("Fair"), _fair(event, table))
        case PointsScored():
            text = _SCORES.get(event.reason, N_("{seat} {points:+}"))
            text = _(text, seat=seat_name(event.seat, table), points=event.points)
            return Sentence(_("Score"), ": ".join(filter(None, [text, _arithmetic(event)])))
    return None


def _fair(event: moves.FairHeld, table: Table) -> str:
    where = ", ".join(word(fact) for fact in (event.fair.town, event.fair.tile) if fact != UNKNOWN)
    text = f"{where}: " * bool(where) + _("score your own")
    if absent := [seat_name(seat, table) for seat in event.absent]:
        text += "; " + ngettext(
            "{seats:list} is not there", "{seats:list} are not there", len(absent), seats=absent
        )
    return text


def _upkeep(event: Event, table: Table) -> Sentence | None:
    match event:
        case moves.CleanedUp():
            places = [_("king track") if s == spots.KING_TRACK else word(s) for s in event.spots]
            return Sentence(_("Refill"), _("the bonus tiles at: {places:list}", places=places))
        case moves.WheelTurned() if table.wheel:
            text = _(
                "the wheel one step, so that {action:word} is at face 1", action=table.wheel[0]
            )
            return Sentence(_("Turn"), text)
        case moves.WheelTurned():
            return Sentence(_("Turn"), _("the wheel one step"))
        case PileStacked():
            return Sentence(_("Shuffle"), _("all five action cards"))
    return None


def _noted(event: Event, table: Table) -> Sentence:
    """A remark, for what needs no hands."""
    match event:
        case moves.BoxNoted():
            text = kept_text(event.facts)
        case moves.WheelSet():
            text = " · ".join(f"{n} {word(action)}" for n, action in enumerate(event.actions, 1))
        case moves.FairsSet():
            text = " · ".join(fair_text(table, index) for index in range(len(event.fairs)))
        case PileLaid(pile=spots.TOWN_DECK):
            text = _("The town tiles are shuffled.")
        case PileLaid(pile=spots.ACTION_DECK):
            text = _("The action cards are reshuffled.")
        case PileLaid():
            text = _("A pile of tiles has run out, and its discards are reshuffled.")
        case _:
            text = _("No die is left on the wheel.")
    return Sentence("", text)
