"""Tiletum for `simulate`: a random legal player, and what counts as deciding a move."""

from collections.abc import Iterator, Sequence
from typing import Any

from events.core import Event
from events.tiletum.moves import DieTaken, SectionRead, SectorWanted
from mautoma.engine.chance import Chance
from mautoma.engine.query import Query
from mautoma.engine.simulation import Simulation
from mautoma.notation.question import Question
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.automa import characters, contracts, die, distances, figures
from mautoma.rules.tiletum.base_game import ALL_TOWNS
from mautoma.rules.tiletum.checks.invariants import TiletumWatcher
from mautoma.rules.tiletum.codes import Ask
from mautoma.rules.tiletum.rounds.report import has_space
from mautoma.rules.tiletum.ruleset import RULES
from mautoma.rules.tiletum.worded import question_for
from projections.tiletum.table import CHARACTERS, CONTRACTS, Table

_REASONS = ("tile", "lowest-die", "fair", "king", "clockwise")


class TiletumSimulation(Simulation[Table]):
    rules = RULES
    watcher = TiletumWatcher
    ladders = (
        die.NEAREST_DIE,
        distances.NEAREST_TOWN,
        figures.WHICH_TILE,
        characters.FROM_THE_TOP,
        contracts.FIRST_PICK,
        contracts.SECOND_PICK,
    )
    spread = {"difficulty": ("easy", "medium", "hard"), "automas": (1, 2, 3)}

    def answer(self, state: Table, query: Query[Any], chance: Chance) -> object:
        question = question_for(query, state)
        return question.understand(self._words(state, question, chance))

    def _words(self, state: Table, question: Question[Any], chance: Chance) -> str:
        match question.id:
            case Ask.REPORT:
                return _report(state, chance)
            case Ask.DICE:
                return " ".join(str(chance.below(6) + 1) for _ in question.example)
            case Ask.PRIORITY:
                return " ".join(chance.shuffled(base_game.CHARACTERS))
            case Ask.FINAL_SCORE:
                return str(chance.below(300))
        return chance.pick(question.choices or [question.example])

    def deciders(self, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
        for event in events:
            match event:
                case SectionRead():
                    yield "slot", f"{event.card}/{event.seat}"
                    if event.seat != "automa":
                        yield "ruling", "T2"
                    if event.stand_in:
                        yield "ruling", "T1"
                case SectorWanted():
                    yield "action", f"sector/{event.reason}"
                    yield "ruling", "T5" if event.reason == "clockwise" else "T3"
                case DieTaken() if event.seat != "player":
                    yield "action", f"action/{event.action}"

    def could_decide(self, state: Table) -> Iterator[tuple[str, str]]:
        yield from (
            ("slot", f"{n}/{seat}") for n in base_game.ACTION_CARDS for seat in state.automas
        )
        yield from (("action", f"sector/{reason}") for reason in _REASONS)
        yield from (("action", f"action/{action}") for action in base_game.ACTIONS)
        yield from (("ruling", f"T{number}") for number in range(1, 13))


def _report(table: Table, chance: Chance) -> str:
    """Any die, now and then changed, and some of what a turn can do to the table."""
    words = [str(chance.pick(table.dice or []).face)]
    you = table.sides["player"]
    houses = [t for t in ALL_TOWNS if t not in you.houses and has_space(table, "house", t)]
    pillars = [
        t for t in base_game.CATHEDRALS if t not in you.pillars and has_space(table, "pillar", t)
    ]
    parts = {
        "to": ["1", "2", "3", "4", "5", "6"],
        "leave": [""],
        "king": ["1", "2", "3", "4", "5", "6"],
        "house": houses if len(you.houses) < base_game.MOST_HOUSES else [],
        "pillar": pillars if len(you.pillars) < base_game.MOST_PILLARS else [],
        "cathedral": [town for town in you.pillars if table.cathedrals[town].tiles],
        "take": [f"{town} {tile}" for town in ALL_TOWNS for tile in table.tiles_at(town)],
        "character": table.tiles_at(CHARACTERS),
    }
    for keyword, options in parts.items():
        if options and not chance.below(3):
            words += [keyword, chance.pick(options)]
    if table.tiles_at(CONTRACTS) and not chance.below(3):
        words.append(chance.pick(table.tiles_at(CONTRACTS)))
    return " ".join(words)


SIMULATION = TiletumSimulation()
