"""The wording of Brass, gathered."""

from typing import Any, cast

from mautoma.wording.brass import explanations, questions
from mautoma.wording.brass.refusals import REFUSALS
from mautoma.wording.brass.steps import narration
from mautoma.wording.brass.table import pieces
from mautoma.wording.game import GameWording
from mautoma.wording.language import N_
from projections.brass.board import Board

WORDING: GameWording[Board] = GameWording(
    narration,
    questions,
    REFUSALS,
    explanations,
    cast("Any", pieces),
    ways_to_start={"": N_("with your Brass: Lancashire box"), "--hand dealt": N_("with no box")},
    fix_example="money 17",
    kinds=questions.KINDS,
    set_up_questions=questions.SET_UP_QUESTIONS,
    turn_help=questions.turn_help,
    move_name=narration.move_name,
)
