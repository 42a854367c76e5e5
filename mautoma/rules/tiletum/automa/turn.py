"""Turno di Mautoma: a card, its moves, a die, the sector's tile, the action."""

from events.tiletum.box import Action, Section
from events.tiletum.moves import (
    CardDrawn,
    Figure,
    NoDieLeft,
    SectionRead,
    SectorWanted,
)
from events.tiletum.position import Seat
from mautoma.engine.turn import Turn
from mautoma.rules.tiletum.automa import characters, contracts, figures
from mautoma.rules.tiletum.automa.bonus_tiles import take_tile
from mautoma.rules.tiletum.automa.die import next_clockwise, take_die, wanted_sector
from mautoma.rules.tiletum.box import lookup
from mautoma.rules.tiletum.codes import Ask, Rule
from mautoma.rules.tiletum.sources import outcomes
from mautoma.rules.tiletum.table.board import fair_town, look_at_wheel_tile
from mautoma.rules.tiletum.table.dealing import shuffle_action_cards
from mautoma.rules.tiletum.table.dice import dice_on_wheel
from mautoma.rules.tiletum.table.king import take_king_action
from mautoma.rules.tiletum.town_pile import draw_town_tile
from mautoma.rules.tiletum.worded import printed_number
from projections.tiletum.table import ACTION_DECK, Table


def take_turn(turn: Turn[Table], seat: Seat) -> None:
    table = turn.state
    card = card_in_play(table, seat) or _draw_action_card(turn)
    section = lookup.section(turn, card, seat)
    turn.emit(SectionRead(seat, card, section.die, lookup.uses_stand_in_cards(table)))
    move_figures(turn, seat, section)
    if not dice_on_wheel(turn):
        turn.emit(NoDieLeft(seat))
        return
    sector = choose_sector(turn, seat, section)
    if table.asks_outcomes:
        while not outcomes.play(turn, seat, sector):
            sector = _first_possible(turn, seat, _pass_over(turn, sector))
    else:
        _play(turn, seat, sector)


def card_in_play(table: Table, seat: Seat) -> int | None:
    """Ruling T2: the first automa of a turn draws the card, and the others read the same one."""
    first = next(other for other in table.order if other != "player")
    discards = table.piles[ACTION_DECK].discards
    return int(discards[-1]) if discards and seat != first else None


def choose_sector(turn: Turn[Table], seat: Seat, section: Section) -> SectorWanted:
    """The sector that the card asks for, or the first after it whose action is possible."""
    turn.emit(sector := wanted_sector(turn, seat, section.die))
    return _first_possible(turn, seat, sector)


def move_figures(turn: Turn[Table], seat: Seat, section: Section) -> None:
    """Ruling T1: if both figures go to a drawn town, one tile serves both."""
    moves: dict[Figure, str | None] = {"merchant": section.merchant, "architect": section.architect}
    towns: dict[str, str] = {}
    if "drawn" in moves.values():
        towns["drawn"] = draw_town_tile(turn)
    if "fair" in moves.values():
        towns["fair"] = fair_town(turn)
    for figure, to in moves.items():
        if to:
            figures.move(turn, seat, figure, towns.get(to, to))


def _draw_action_card(turn: Turn[Table]) -> int:
    if not turn.state.piles[ACTION_DECK].cards:
        shuffle_action_cards(turn)
    cards = turn.state.piles[ACTION_DECK].cards
    card = int(cards[0])
    if turn.state.options.cards == "table" and len(cards) > 1:
        card = turn.ask(printed_number(Ask.ACTION_CARD, cards))
    turn.emit(CardDrawn(ACTION_DECK, card))
    return card


def _first_possible(turn: Turn[Table], seat: Seat, sector: SectorWanted) -> SectorWanted:
    """Ruling T5. The king action is always possible, so the search ends."""
    is_possible = outcomes.is_possible if turn.state.asks_outcomes else _is_possible
    while not is_possible(turn, seat, sector.action):
        sector = _pass_over(turn, sector)
    return sector


def _pass_over(turn: Turn[Table], sector: SectorWanted) -> SectorWanted:
    turn.ruling(Rule.T5)
    turn.emit(following := next_clockwise(turn.state, sector))
    return following


def _is_possible(turn: Turn[Table], seat: Seat, action: Action) -> bool:
    match action:
        case "merchant" | "architect":
            return figures.is_possible(turn, seat, action)
        case "character":
            return characters.is_possible(turn, seat)
        case "contract":
            return contracts.is_possible(turn, seat)
    return True


def _play(turn: Turn[Table], seat: Seat, sector: SectorWanted) -> None:
    take_die(turn, seat, sector)
    if turn.state.tiles_at(sector.action):
        look_at_wheel_tile(turn, sector.action)
        take_tile(turn, seat, sector.action, 0)
    match action := sector.action:
        case "merchant" | "architect":
            figures.act(turn, seat, action)
        case "character":
            characters.act(turn, seat)
        case "contract":
            contracts.act(turn, seat)
        case "king" | "joker":
            take_king_action(turn, seat)
