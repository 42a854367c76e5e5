"""An automa's action when the player looks at the table for it."""

from events.tiletum.box import Action
from events.tiletum.moves import (
    DiceSet,
    DiePutBack,
    Figure,
    RuleHandedOver,
    SectorWanted,
    TileNamed,
    TilesLaid,
    TileTaken,
)
from events.tiletum.position import UNKNOWN, Seat
from mautoma.engine.turn import Turn
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.automa import characters, figures
from mautoma.rules.tiletum.automa.bonus_tiles import resolve_tile
from mautoma.rules.tiletum.automa.die import take_die
from mautoma.rules.tiletum.codes import Rule
from mautoma.rules.tiletum.outcomes import questions
from mautoma.rules.tiletum.outcomes.answers import Outcome
from mautoma.rules.tiletum.sources.brief import Brief, brief_for
from mautoma.rules.tiletum.table.king import take_king_action
from projections.tiletum.table import CONTRACTS, KING_TRACK, MAP, Table


def is_possible(turn: Turn[Table], seat: Seat, action: Action) -> bool:
    """Ruling T5, as far as it can be told before the die is taken. It asks only when in doubt."""
    table = turn.state
    brief = brief_for(table, seat, action, next(iter(table.tiles_at(action)), None))
    match action:
        case "merchant" | "architect":
            return bool(brief.towns) or turn.ask(questions.doubt_question(brief))
        case "contract" if not brief.contract_room:
            lacks_crests = len(brief.crests) < base_game.MOST_CRESTS
            return lacks_crests and turn.ask(questions.doubt_question(brief))
        case "character":
            rooms = characters.wanted_rooms(turn, seat)
            is_sure = len(rooms) == len(base_game.CHARACTERS)
            return is_sure or _pick(turn, brief, rooms, 1).character is not None
    return True


def play(turn: Turn[Table], seat: Seat, sector: SectorWanted) -> bool:
    """Take the die and its tile, and do the action. False if that proves impossible after all."""
    table, action = turn.state, sector.action
    dice = tuple(table.dice or ())
    die = take_die(turn, seat, sector)
    brief = brief_for(table, seat, action, _lift_tile(turn, seat, action))
    if action in ("king", "joker"):
        take_king_action(turn, seat)
        _name_tile(turn, seat, action, brief.sector_tile)
    elif action == "character":
        _take_characters(turn, seat, brief)
    elif not _hand_over(turn, seat, brief):
        turn.emit(DiePutBack(seat, die, with_tile=bool(brief.sector_tile)))
        turn.emit(DiceSet(dice))
        if brief.sector_tile:
            turn.emit(TilesLaid(action, (brief.sector_tile,)))
        return False
    return True


def take_king_tile(turn: Turn[Table], seat: Seat) -> None:
    _name_tile(turn, seat, KING_TRACK, _lift_tile(turn, seat, KING_TRACK))


def _lift_tile(turn: Turn[Table], seat: Seat, spot: str) -> str | None:
    """Take a spot's tile, if it has one. What it is, is said later."""
    tile = next(iter(turn.state.tiles_at(spot)), None)
    if tile:
        turn.emit(TileTaken(seat, spot, tile, 0))
    return tile


def _name_tile(turn: Turn[Table], seat: Seat, spot: str, tile: str | None) -> None:
    if tile == UNKNOWN:
        tile = turn.ask(questions.tile_question(turn.state, spot))
    if tile:
        turn.emit(TileNamed(seat, spot, tile))
        resolve_tile(turn, seat, spot, tile)


def _hand_over(turn: Turn[Table], seat: Seat, brief: Brief) -> bool:
    is_first = brief.action not in turn.state.rules_told
    turn.emit(RuleHandedOver(seat, brief.action, is_first))
    outcome = turn.ask(questions.action_question(turn.state, seat, brief, is_first))
    if outcome.is_impossible:
        return False
    _name_tile(turn, seat, brief.action, outcome.sector_tile)
    match brief.action:
        case "merchant" | "architect" as figure:
            _build(turn, seat, figure, outcome)
    for tile in outcome.tiles:
        _name_tile(turn, seat, CONTRACTS if brief.action == "contract" else MAP, tile)
    return True


def _build(turn: Turn[Table], seat: Seat, figure: Figure, outcome: Outcome) -> None:
    if not outcome.town:
        turn.ruling(Rule.T8)
        return
    figures.move(turn, seat, figure, outcome.town)
    if figure == "merchant":
        figures.build_house(turn, seat, outcome.town, outcome.points or 0)
    else:
        figures.build_pillar(turn, seat, outcome.town, outcome.cathedral or ())


def _take_characters(turn: Turn[Table], seat: Seat, brief: Brief) -> None:
    for pick in range(1, characters.PICKS + 1):
        rooms = characters.wanted_rooms(turn, seat)
        outcome = _pick(turn, brief, rooms, pick)
        _name_tile(turn, seat, brief.action, outcome.sector_tile)
        if outcome.character is None:
            return
        characters.take(turn, seat, characters.from_first_on_display(rooms, [outcome.character]))
        brief = brief._replace(sector_tile=None)


def _pick(turn: Turn[Table], brief: Brief, rooms: list[characters.Room], pick: int) -> Outcome:
    wanted = [room.character for room in rooms]
    if not wanted:
        return Outcome()
    return turn.ask(questions.character_question(turn.state, brief, wanted, pick))
