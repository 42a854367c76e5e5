"""Tiletum events as things to do at the table."""

from collections.abc import Sequence

from cli.wording.language import N_, _, word
from cli.wording.sentences import Sentence, points_by_seat, seat_name
from cli.wording.tiletum.names import dice_text, spot_name, tile_name, track_text
from events.core import Event, PileLaid, PileStacked, PointsScored
from events.tiletum import moves
from events.tiletum.moves import SectionRead
from events.tiletum.position import UNKNOWN
from mautoma.api.results import StepEvents
from mautoma.tiletum import base_game
from mautoma.tiletum.codes import Reason
from projections.tiletum import table as spots
from projections.tiletum.table import Table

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


def clock(state: Table) -> str:
    if state.phase != "turns":
        return _("Round {round}", round=state.round)
    return _("Round {round}, turn {turn}", round=state.round, turn=state.turn)


def standing(table: Table) -> list[str]:
    return points_by_seat(table)


def heading(before: Table, step: StepEvents) -> str:
    if step.kind != "automa":
        return (
            clock(before)
            if step.kind == "round-start"
            else _("End of round {round}", round=before.round)
        )
    who = seat_name(step.seat or "")
    if read := next((event for event in step.events if isinstance(event, SectionRead)), None):
        text = (
            N_("{seat} plays stand-in card {card}")
            if read.stand_in
            else N_("{seat} plays card {card}")
        )
        who = _(text, seat=who, card=read.card)
    return f"{clock(before)} · {who}"


def sentences(before: Table, events: Sequence[Event], earlier: Sequence[Event]) -> list[Sentence]:
    lines: list[Sentence] = []
    for event, table in before.through(events):
        _narrate(event, table, lines)
    return lines


def _narrate(event: Event, table: Table, lines: list[Sentence]) -> None:
    if isinstance(event, PointsScored):
        _score(event, lines)
    elif isinstance(event, moves.TileTaken) and (event.seat, event.spot) == (
        "player",
        spots.KING_TRACK,
    ):
        lines.append(Sentence(_("Take"), _("the king's tile: it is yours")))
    elif getattr(event, "seat", None) == "player":
        _echo(event, table, lines)
    else:
        lines += (
            _taking(event, table, lines)
            or _placing(event)
            or _round(event, table)
            or _upkeep(event, table)
        )


def _score(event: PointsScored, lines: list[Sentence]) -> None:
    """The arithmetic shows, since some of it rests on facts that we could not check."""
    sum_of = (
        _ARITHMETIC[event.reason].format(*event.terms)
        if event.terms and event.reason in _ARITHMETIC
        else ""
    )
    if event.reason in _OWN_LINE:
        text = _(_OWN_LINE[event.reason], seat=seat_name(event.seat), points=event.points)
        lines.append(Sentence(_("Score"), f"{text}: {sum_of}" if sum_of else text))
    elif event.points and lines:
        points = f"{sum_of} = +{event.points}" if sum_of else f"+{event.points}"
        lines[-1] = Sentence(lines[-1].verb, f"{lines[-1].rest} ({points})")


def _echo(event: Event, table: Table, lines: list[Sentence]) -> None:
    """The player's report comes back as one line, so that a misreading shows at once."""
    match event:
        case moves.DieTaken():
            turned = f" › {event.sector}" if event.sector != event.die.face else ""
            text = _(
                "die {face} ({action:word})", face=f"{event.die.face}{turned}", action=event.action
            )
        case moves.TileTaken() if event.spot in base_game.ACTIONS:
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
        text = f"{lines.pop().rest}, {text}"
    lines.append(Sentence("", text))


def _taking(event: Event, table: Table, lines: list[Sentence]) -> list[Sentence]:
    match event:
        case moves.DieTaken(die=die):
            if die.colour == UNKNOWN:
                text = _("the first die clockwise that shows {face}", face=die.face)
            else:
                text = _("the {colour:word} {face}", colour=die.colour, face=die.face)
            if event.sector != die.face:
                text += _(", turned to {face}", face=event.sector)
            return [
                Sentence(
                    _("Take"),
                    _("{die}, for the {action:word} action", die=text, action=event.action),
                )
            ]
        case moves.NoDieLeft():
            return [Sentence("", _("No die is left on the wheel."))]
        case moves.TileTaken(spot=spots.CONTRACTS, tile="contract:0"):
            highest = Sentence(
                _("Take"), _("the highest contract on display, the rightmost of equals")
            )
            lowest = Sentence(
                _("Take"), _("the lowest contract on display, the rightmost of equals")
            )
            return [lowest if highest in lines else highest]
        case moves.TileTaken(spot=spots.CONTRACTS):
            return [
                Sentence(
                    _("Take"), _("the rightmost {tile} on display", tile=tile_name(event.tile))
                )
            ]
        case moves.TileTaken(tile="other") if event.spot not in (
            *base_game.ACTIONS,
            spots.KING_TRACK,
        ):
            return [Sentence(_("Take"), _("the first plain bonus tile in {town}", town=event.spot))]
        case moves.TileTaken() if event.spot != spots.CHARACTERS:
            return [
                Sentence(
                    _("Take"),
                    _(
                        "the {tile} from {spot}",
                        tile=tile_name(event.tile),
                        spot=spot_name(event.spot),
                    ),
                )
            ]
        case moves.CathedralTileTaken():
            return [Sentence(_("Take"), _("the top cathedral tile in {town}", town=event.town))]
    return []


def _placing(event: Event) -> list[Sentence]:
    match event:
        case moves.FigureMoved():
            return [
                Sentence(
                    _("Move"),
                    _("its {figure:word} to {town}", figure=event.figure, town=event.town),
                )
            ]
        case moves.HousePlaced():
            return [Sentence(_("Place"), _("a house in {town}", town=event.town))]
        case moves.PillarPlaced():
            return [Sentence(_("Place"), _("a pillar in {town}", town=event.town))]
        case moves.CharacterPlaced():
            facts = {"character": event.character, "building": event.building, "floor": event.floor}
            return [
                Sentence(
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
                Sentence(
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
                Sentence(
                    _("Place"),
                    _(
                        "the {crest:word} crest under building {building}; unlock its marker",
                        crest=event.crest,
                        building=event.building,
                    ),
                )
            ]
    return []


def _round(event: Event, table: Table) -> list[Sentence]:
    match event:
        case moves.DiceSet(rolled=True, dice=dice) if dice:
            return [Sentence(_("Set"), _("the dice: {dice}", dice=dice_text(dice)))]
        case moves.CorruptionFlipped(token=0):
            return [Sentence("", _("Corruption for turn {turn}: 0.", turn=table.turn))]
        case moves.DiscsMoved(cause="corruption"):
            facts = {"turn": table.turn, "token": -event.steps, "track": track_text(event.track)}
            return [
                Sentence(
                    _("Move"),
                    _("king discs back {token} (corruption, turn {turn}): {track}", **facts),
                )
            ]
        case moves.DiscsMoved(cause="steps", seat=seat) if seat:
            return [
                Sentence(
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
                Sentence(
                    _("Move"),
                    _("king discs below 0 back to 0: {track}", track=track_text(event.track)),
                )
            ]
        case moves.KingPhaseBegan():
            prize = base_game.LAST_KING_PRIZE * (
                event.leader == "player" and table.round == base_game.ROUNDS
            )
            text = _("You {points:+} for your king space", points=event.player_points)
            return [
                Sentence(
                    _("Score"),
                    text + (_(", and {points:+} for leading", points=prize) if prize else ""),
                )
            ]
        case moves.OrderSet() if table.round < base_game.ROUNDS:
            return [Sentence(_("Order"), ", ".join(map(seat_name, event.order)))]
        case moves.FairHeld():
            return [Sentence(_("Fair"), _fair_text(event))]
    return []


def _fair_text(event: moves.FairHeld) -> str:
    where = ", ".join(word(fact) for fact in (event.fair.town, event.fair.tile) if fact != UNKNOWN)
    text = f"{where}: " * bool(where) + _("score your own")
    absent = [seat_name(seat) for seat in event.absent]
    return text + (_("; not there: {seats:list}", seats=absent) if absent else "")


def _upkeep(event: Event, table: Table) -> list[Sentence]:
    match event:
        case moves.CleanedUp() if not table.practice and event.spots:
            places = [
                word(spot) if spot in base_game.ACTIONS else spot_name(spot) for spot in event.spots
            ]
            return [Sentence(_("Refill"), _("the bonus tiles at: {places:list}", places=places))]
        case moves.WheelTurned() if table.wheel:
            return [
                Sentence(
                    _("Turn"),
                    _(
                        "the wheel one step, so that {action:word} is at face 1",
                        action=table.wheel[0],
                    ),
                )
            ]
        case moves.WheelTurned():
            return [Sentence(_("Turn"), _("the wheel one step"))]
        case PileStacked(pile=spots.ACTION_DECK):
            return [Sentence(_("Shuffle"), _("all five action cards"))]
        case PileLaid(pile=spots.TOWN_DECK):
            return [Sentence("", _("The town tiles are shuffled."))]
        case PileLaid(pile=spots.ACTION_DECK) if table.phase == "turns":
            return [Sentence("", _("The action cards are reshuffled."))]
        case PileLaid(pile=spots.BONUS_PILE | spots.CONTRACT_PILE | spots.CHARACTER_PILE):
            return [
                Sentence("", _("A pile of tiles has run out, and its discards are reshuffled."))
            ]
    return []
