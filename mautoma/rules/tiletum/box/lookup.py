"""Printed facts for the rules: from the game's copy of the box, or else from the player."""

from typing import cast

from events.tiletum.box import Box, FairCard, FairTile, Players, Section
from events.tiletum.moves import BoxNoted
from events.tiletum.position import UNKNOWN, Seat
from mautoma.engine.turn import Turn
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.box import entries
from mautoma.rules.tiletum.box.routes import is_mapped, routes_of
from mautoma.rules.tiletum.worded import Question
from projections.tiletum.table import Table


def players(table: Table) -> Players:
    return cast("Players", str(len(table.seats)))


def routes(turn: Turn[Table], town: str) -> dict[str, int]:
    if not is_mapped(turn.state.box, town):
        _learn(turn, entries.routes(turn.state.box, town))
    return routes_of(turn.state.box, town)


def known_house_spaces(table: Table, town: str) -> list[int] | None:
    """The points of a town's house spaces, best first."""
    box, count = table.box, players(table)
    if town == base_game.HOME:
        return []
    if (spaces := box.house_spaces.get(count, {}).get(town)) is not None:
        return sorted(spaces, reverse=True)
    if box.deal and (for_two := box.house_spaces.get("2", {}).get(town)) is not None:
        return sorted(for_two, reverse=True) + [0] * box.deal.extra_house_spaces.get(count, 0)
    if table.options.beat_your_score and town in box.house_counts.get(count, {}):
        return [0] * box.house_counts[count][town]
    return None


def house_spaces(turn: Turn[Table], town: str) -> list[int]:
    table = turn.state
    if known_house_spaces(table, town) is None:
        entry = entries.house_count if table.options.beat_your_score else entries.house_spaces
        _learn(turn, entry(players(table), town))
    return known_house_spaces(table, town) or []


def pillar_spaces(turn: Turn[Table]) -> int:
    return turn.state.box.pillar_spaces or _learn(turn, entries.pillar_spaces()).pillar_spaces or 0


def contract_spaces(turn: Turn[Table]) -> tuple[int, ...]:
    known_now = turn.state.box.contract_spaces
    return known_now or _learn(turn, entries.contract_spaces()).contract_spaces or ()


def fair_slots(turn: Turn[Table]) -> tuple[int, ...]:
    return turn.state.box.fair_slots or _learn(turn, entries.fair_slots()).fair_slots or ()


def corruption_tokens(turn: Turn[Table]) -> tuple[int, ...]:
    known_now = turn.state.box.corruption_tokens
    return known_now or _learn(turn, entries.corruption_tokens()).corruption_tokens or ()


def town_tiles(turn: Turn[Table]) -> tuple[str, ...]:
    return turn.state.box.town_tiles or _learn(turn, entries.town_tiles()).town_tiles or ()


def known_king_bottom(box: Box) -> int | None:
    return box.king_track.lowest if box.king_track else None


def king_bottom(turn: Turn[Table]) -> int:
    if known_king_bottom(turn.state.box) is None:
        _learn(turn, entries.king_track())
    return known_king_bottom(turn.state.box) or 0


def king_top(box: Box) -> int:
    return (box.king_track and box.king_track.highest) or base_game.KING_TOP


def king_points(box: Box, space: int) -> int:
    return box.king_points.get(space, space)


def rooms(box: Box) -> tuple[int, ...]:
    return box.rooms or base_game.ROOMS


def fair_value(box: Box, tile: FairTile) -> int:
    return box.fair_values.get(tile, base_game.FAIR_VALUES[tile])


def section(turn: Turn[Table], card: int, seat: Seat) -> Section:
    """A card drawn at the table is described the first time. Otherwise a stand-in serves (T1)."""
    table = turn.state
    box = table.box
    if not _sections(box, card, table):
        is_real = table.options.cards == "table"
        entry = entries.action_card(card, table.options.automas)
        box = _learn(turn, entry) if is_real else table.stand_in_cards
    return _sections(box, card, table)[table.automas.index(seat)]


def fair_card(turn: Turn[Table], tile: FairTile) -> FairCard:
    box = turn.state.box
    if tile not in box.fair_cards:
        is_real = turn.state.options.cards == "table"
        box = _learn(turn, entries.fair_card(tile)) if is_real else turn.state.stand_in_cards
    return box.fair_cards[tile]


def may_draw_town_tiles(table: Table) -> bool:
    """Whether any automa's section of the shuffled action cards sends a figure to a drawn town."""
    cards = (
        _sections(table.box, card, table) or _sections(table.stand_in_cards, card, table)
        for card in base_game.ACTION_CARDS
    )
    read = (section for sections in cards for section in sections[: table.options.automas])
    return any("drawn" in (section.merchant, section.architect) for section in read)


def uses_stand_in_cards(table: Table) -> bool:
    """Whether a stand-in may be played. Before the set-up, any fair or character card could be."""
    box = table.box
    if box.stand_in or table.options.cards == "table":
        return box.stand_in
    tiles = [fair.tile for fair in table.fairs]
    fairs = tiles if tiles and UNKNOWN not in tiles else base_game.FAIR_VALUES
    real_rows = [row for card in box.character_card for row in card.rows]
    has_rows = (
        all(table.sides[seat].priority in real_rows for seat in table.automas)
        if table.sides
        else len(box.character_card) >= table.options.automas
    )
    return not (
        all(_sections(box, card, table) for card in base_game.ACTION_CARDS)
        and all(tile in box.fair_cards for tile in fairs)
        and has_rows
    )


def _sections(box: Box, number: int, table: Table) -> tuple[Section, ...]:
    """A card's sections, if the box has one for each automa."""
    found = next((card.sections for card in box.action_card if card.number == number), ())
    return found if len(found) >= table.options.automas else ()


def _learn(turn: Turn[Table], entry: Question[Box]) -> Box:
    turn.emit(BoxNoted(turn.ask(entry)))
    return turn.state.box
