"""The wording of Tiletum, gathered."""

from events.tiletum.moves import GameStarted
from mautoma.wording.game import GameWording
from mautoma.wording.language import N_
from mautoma.wording.tiletum import explanations, questions, table
from mautoma.wording.tiletum.refusals import REFUSALS
from mautoma.wording.tiletum.steps import narration
from mautoma.wording.tiletum.steps.set_up import set_up
from projections.tiletum.table import Table

WORDING: GameWording[Table, GameStarted] = GameWording(
    narration,
    set_up,
    questions,
    REFUSALS,
    explanations,
    table,
    ways_to_start={
        "": N_("with your Tiletum box"),
        "--box practice": N_("a demonstration, on a stand-in map"),
    },
    fix_example="king 3",
    kinds={"outcome": N_("a town, a tile or a number with its unit")},
    set_up_questions={"automas": N_("How many Mautomas?")},
    turn_help=questions.turn_help,
)
