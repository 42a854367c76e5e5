"""Tiletum events as things to do at the table."""

from cli.language import N_, _, word
from cli.screen import Line, seat_name
from cli.tiletum.names import dice_text, spot_name, tile_name, track_text
from events.core import Event, PileLaid, PileStacked, PointsScored
from events.tiletum import moves
from events.tiletum.position import UNKNOWN
from mautoma.tiletum import known
from mautoma.tiletum.codes import Reason
from projections.tiletum import table as spots
from projections.tiletum.table import Table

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
_OWN_LINE: dict[str, str] = {
    Reason.KING_TRACK: N_("{seat} {points:+} for its king space"),
    Reason.KING_PRIZE: N_("{seat} {points:+} for leading in the last round"),
    Reason.FAIRS: N_("{seat} {points:+} at the fair"),
    Reason.KING_FAIR: N_("{seat} {points:+} at the fair"),
    Reason.HOUSES_BY_PILLARS: N_("{seat} {points:+} for houses × pillars"),
    Reason.COMPLETED_BUILDINGS: N_("{seat} {points:+} for completed buildings"),
}
_ARITHMETIC: dict[str, str] = {
    Reason.CONTRACTS: "{} + {}",
    Reason.CATHEDRALS: "{} + {}",
    Reason.FAIRS: "({} + {}) × {}",
    Reason.KING_FAIR: "{} + {} + {}",
    Reason.HOUSES_BY_PILLARS: "{} × {}",
    Reason.COMPLETED_BUILDINGS: "{}",
}


def narrate(event: Event, table: Table, lines: list[Line]) -> None:
    if isinstance(event, PointsScored):
        _score(event, lines)
    elif isinstance(event, moves.TileTaken) and (event.seat, event.spot) == (
        "player",
        spots.KING_TRACK,
    ):
        lines.append(Line(_("Take"), _("the king's tile: it is yours")))
    elif getattr(event, "seat", None) == "player":
        _echo(event, table, lines)
    else:
        lines += (
            _taking(event, table, lines)
            or _placing(event)
            or _round(event, table)
            or _upkeep(event, table)
        )


def _score(event: PointsScored, lines: list[Line]) -> None:
    """The arithmetic shows, since some of it rests on facts that we could not check."""
    sum_of = (
        _ARITHMETIC[event.reason].format(*event.terms)
        if event.terms and event.reason in _ARITHMETIC
        else ""
    )
    if event.reason in _OWN_LINE:
        text = _(_OWN_LINE[event.reason], seat=seat_name(event.seat), points=event.points)
        lines.append(Line(_("Score"), f"{text}: {sum_of}" if sum_of else text))
    elif event.points and lines:
        points = f"{sum_of} = +{event.points}" if sum_of else f"+{event.points}"
        lines[-1] = Line(lines[-1].verb, f"{lines[-1].text} ({points})")


def _echo(event: Event, table: Table, lines: list[Line]) -> None:
    """The player's report comes back as one line, so that a misreading shows at once."""
    match event:
        case moves.DieTaken():
            turned = f" › {event.sector}" if event.sector != event.die.face else ""
            text = _(
                "die {face} ({action:word})", face=f"{event.die.face}{turned}", action=event.action
            )
        case moves.TileTaken() if event.spot in known.ACTIONS:
            text = _("its tile")
        case moves.TileTaken():
            text = _("{tile} from {spot}", tile=tile_name(event.tile), spot=spot_name(event.spot))
        case moves.DiscsMoved():
            text = _("king disc to {space}", space=table.king_space("player"))
        case moves.HousePlaced():
            text = _("house in {town}", town=event.town)
        case moves.PillarPlaced():
            text = _("pillar in {town}", town=event.town)
        case moves.CathedralTileTaken():
            text = _("cathedral tile in {town}", town=event.town)
        case moves.NoDieLeft():
            text = _("No die is left on the wheel.")
        case _:
            return
    if lines and not lines[-1].verb:
        text = f"{lines.pop().text}, {text}"
    lines.append(Line("", text))


def _taking(event: Event, table: Table, lines: list[Line]) -> list[Line]:
    match event:
        case moves.DieTaken(die=die):
            if die.colour == UNKNOWN:
                text = _("the first die clockwise that shows {face}", face=die.face)
            else:
                text = _("the {colour:word} {face}", colour=die.colour, face=die.face)
            if event.sector != die.face:
                text += _(", turned to {face}", face=event.sector)
            return [
                Line(
                    _("Take"),
                    _("{die}, for the {action:word} action", die=text, action=event.action),
                )
            ]
        case moves.NoDieLeft():
            return [Line("", _("No die is left on the wheel."))]
        case moves.TileTaken(spot=spots.CONTRACTS, tile="contract:0"):
            highest = Line(_("Take"), _("the highest contract on display, the rightmost of equals"))
            lowest = Line(_("Take"), _("the lowest contract on display, the rightmost of equals"))
            return [lowest if highest in lines else highest]
        case moves.TileTaken(spot=spots.CONTRACTS):
            return [
                Line(_("Take"), _("the rightmost {tile} on display", tile=tile_name(event.tile)))
            ]
        case moves.TileTaken(tile="other") if event.spot not in (*known.ACTIONS, spots.KING_TRACK):
            return [Line(_("Take"), _("the first plain bonus tile in {town}", town=event.spot))]
        case moves.TileTaken() if event.spot != spots.CHARACTERS:
            return [
                Line(
                    _("Take"),
                    _(
                        "the {tile} from {spot}",
                        tile=tile_name(event.tile),
                        spot=spot_name(event.spot),
                    ),
                )
            ]
        case moves.CathedralTileTaken():
            return [Line(_("Take"), _("the top cathedral tile in {town}", town=event.town))]
    return []


def _placing(event: Event) -> list[Line]:
    match event:
        case moves.FigureMoved():
            return [
                Line(
                    _("Move"),
                    _("its {figure:word} to {town}", figure=event.figure, town=event.town),
                )
            ]
        case moves.HousePlaced():
            return [Line(_("Place"), _("a house in {town}", town=event.town))]
        case moves.PillarPlaced():
            return [Line(_("Place"), _("a pillar in {town}", town=event.town))]
        case moves.CharacterPlaced():
            facts = {"character": event.character, "building": event.building, "floor": event.floor}
            return [
                Line(
                    _("Place"),
                    _(
                        "the rightmost {character:word} tile in building {building}, "
                        "floor {floor}; "
                        "refill",
                        **facts,
                    ),
                )
            ]
        case moves.CrestPlaced(building=spots.SIXTH_BUILDING):
            return [
                Line(
                    _("Place"),
                    _(
                        "{seat}'s {crest:word} crest under its last building",
                        seat=seat_name(event.seat),
                        crest=event.crest,
                    ),
                )
            ]
        case moves.CrestPlaced():
            return [
                Line(
                    _("Place"),
                    _(
                        "the {crest:word} crest under building {building}; unlock its marker",
                        crest=event.crest,
                        building=event.building,
                    ),
                )
            ]
    return []


def _round(event: Event, table: Table) -> list[Line]:
    match event:
        case moves.DiceSet(rolled=True, dice=dice) if dice:
            return [Line(_("Set"), _("the dice: {dice}", dice=dice_text(dice)))]
        case moves.CorruptionFlipped(token=0):
            return [Line("", _("Corruption for turn {turn}: 0.", turn=table.turn))]
        case moves.DiscsMoved(cause="corruption"):
            facts = {"turn": table.turn, "token": -event.steps, "track": track_text(event.track)}
            return [
                Line(
                    _("Move"),
                    _("king discs back {token} (corruption, turn {turn}): {track}", **facts),
                )
            ]
        case moves.DiscsMoved(cause="steps", seat=seat) if seat:
            return [
                Line(
                    _("Move"),
                    _(
                        "its king disc {steps} on, to {space}",
                        steps=event.steps,
                        space=table.king_space(seat),
                    ),
                )
            ]
        case moves.DiscsMoved(cause="return"):
            return [
                Line(
                    _("Move"),
                    _("king discs below 0 back to 0: {track}", track=track_text(event.track)),
                )
            ]
        case moves.KingPhaseBegan():
            prize = known.LAST_KING_PRIZE * (
                event.leader == "player" and table.round == known.ROUNDS
            )
            text = _("You {points:+} for your king space", points=event.player_points)
            return [
                Line(
                    _("Score"),
                    text + (_(", and {points:+} for leading", points=prize) if prize else ""),
                )
            ]
        case moves.OrderSet() if table.round < known.ROUNDS:
            return [Line(_("Order"), ", ".join(map(seat_name, event.order)))]
        case moves.FairHeld():
            return [Line(_("Fair"), _fair_text(event))]
    return []


def _fair_text(event: moves.FairHeld) -> str:
    where = ", ".join(word(fact) for fact in (event.fair.town, event.fair.tile) if fact != UNKNOWN)
    text = f"{where}: " * bool(where) + _("score your own")
    absent = [seat_name(seat) for seat in event.absent]
    return text + (_("; not there: {seats:list}", seats=absent) if absent else "")


def _upkeep(event: Event, table: Table) -> list[Line]:
    match event:
        case moves.CleanedUp() if not table.practice and event.spots:
            places = [
                word(spot) if spot in known.ACTIONS else spot_name(spot) for spot in event.spots
            ]
            return [Line(_("Refill"), _("the bonus tiles at: {places:list}", places=places))]
        case moves.BoxCorrected():
            return [Line("", _("Entries of the box are added or corrected."))]
        case moves.WheelTurned() if table.wheel:
            return [
                Line(
                    _("Turn"),
                    _(
                        "the wheel one step, so that {action:word} is at face 1",
                        action=table.wheel[0],
                    ),
                )
            ]
        case moves.WheelTurned():
            return [Line(_("Turn"), _("the wheel one step"))]
        case PileStacked(pile=spots.ACTION_DECK):
            return [Line(_("Shuffle"), _("all five action cards"))]
        case PileLaid(pile=spots.TOWN_DECK):
            return [Line("", _("The town tiles are shuffled."))]
        case PileLaid(pile=spots.ACTION_DECK) if table.phase == "turns":
            return [Line("", _("The action cards are reshuffled."))]
        case PileLaid(pile=spots.BONUS_PILE | spots.CONTRACT_PILE | spots.CHARACTER_PILE):
            return [Line("", _("A pile of tiles has run out, and its discards are reshuffled."))]
    return []
