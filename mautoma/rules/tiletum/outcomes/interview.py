"""The interview before the first round, so that no question about the set-up interrupts a turn."""

from collections.abc import Iterator
from typing import Any

from events.core import Event
from events.tiletum.box import Box
from events.tiletum.moves import BoxNoted
from events.tiletum.position import UNKNOWN
from mautoma.engine.turn import Turn
from mautoma.rules.tiletum.box import entries, lookup
from mautoma.rules.tiletum.table import board as table_questions
from mautoma.rules.tiletum.table.points import keeps_points
from mautoma.rules.tiletum.worded import Question
from projections.tiletum.table import Table


def hold_interview(turn: Turn[Table]) -> None:
    """Ask for all that this game may need and the program lacks.

    After the first round's start that is nothing, unless the game began from a position.
    """
    if not turn.state.asks_outcomes:
        return
    printed = (entry.then(_noted) for entry in _printed(turn.state))
    questions: list[Question[Event]] = [*_dealt(turn.state), *printed]
    for number, question in enumerate(questions, start=1):
        question.facts = {**question.facts, "progress": (number, len(questions))}
        turn.emit(turn.ask(question))


def _noted(facts: Box) -> Event:
    return BoxNoted(facts)


def _dealt(table: Table) -> Iterator[Question[Any]]:
    if not table.wheel:
        yield table_questions.wheel_question()
    if any(fair.tile == UNKNOWN for fair in table.fairs):
        yield table_questions.fair_tiles_question(table)
    if any(fair.town == UNKNOWN for fair in table.fairs):
        yield table_questions.fair_towns_question(table)


def _printed(table: Table) -> Iterator[Question[Box]]:
    box, options = table.box, table.options
    if keeps_points(table) and not box.fair_slots:
        yield entries.fair_slots()
    if keeps_points(table) and not box.contract_spaces:
        yield entries.contract_spaces()
    if lookup.known_king_bottom(box) is None:
        yield entries.king_track()
    if options.dice == "seed" and not box.corruption_tokens:
        yield entries.corruption_tokens()
    if options.cards == "seed" and not box.town_tiles and lookup.may_draw_town_tiles(table):
        yield entries.town_tiles()
