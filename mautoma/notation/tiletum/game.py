"""The notation of Tiletum, gathered."""

from mautoma.notation.game import GameNotation
from mautoma.notation.tiletum import fixes, questions
from mautoma.rules.tiletum import base_game
from projections.tiletum.table import Table


def _words(table: Table | None) -> list[str]:
    others = ("house", "pillar", "leave", "other", "none")
    named = (*base_game.ALL_TOWNS, *base_game.ACTIONS, *base_game.FAIR_VALUES, *others)
    return list(dict.fromkeys(named))


NOTATION = GameNotation(questions.question, fixes.FIXES, fixes.read_subject, _words)
