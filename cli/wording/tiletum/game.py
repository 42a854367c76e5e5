"""The wording of Tiletum, gathered."""

from cli.wording.game import GameWording
from cli.wording.language import N_
from cli.wording.tiletum import explanations, narration, questions, table
from cli.wording.tiletum.refusals import REFUSALS
from cli.wording.tiletum.set_up import set_up
from events.tiletum.moves import GameStarted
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
