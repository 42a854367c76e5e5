"""The notation of Tiletum, gathered."""

from copy import deepcopy

from mautoma.engine.steps import Fix
from mautoma.engine.turn import Turn
from mautoma.notation.game import GameNotation
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.base_game import ALL_TOWNS
from mautoma.rules.tiletum.setup import fixes as fix
from mautoma.rules.tiletum.worded import question_for
from projections.tiletum.table import Table


def _read_fix(words: Words, table: Table) -> Fix[Table]:
    fix.fix(Turn(deepcopy(table)), words)
    return lambda turn: fix.fix(turn, Words(words.spoken))


def _words(table: Table | None) -> list[str]:
    others = ("house", "pillar", "leave", "other", "none")
    return list(dict.fromkeys([*ALL_TOWNS, *base_game.ACTIONS, *base_game.FAIR_VALUES, *others]))


NOTATION = GameNotation(question_for, _read_fix, tuple(fix.FIXES), _words)
