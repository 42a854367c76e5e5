"""The page's part of Tiletum, gathered."""

from cli.web.play.game import GamePage, Option
from cli.web.play.tiletum import turn
from mautoma.tiletum import CREST_COLOURS
from mautoma.wording.language import N_
from mautoma.wording.tiletum.questions import FIELD_LABELS

_TYPED = {"brief", "progress"}
"""The facts that mark an outcome's question, and one of the interview."""

PAGE = GamePage(
    turn.controls,
    turn.sheet,
    options={
        "automas": Option(N_("Opponents"), {"": N_("One"), "2": N_("Two"), "3": N_("Three")}),
        "dice": Option(
            N_("Dice and corruption"),
            {"": N_("The program rolls them"), "table": N_("I roll real ones")},
        ),
        "beat_your_score": Option(
            N_("Beat your score"), hint=N_("You play for a high score, and the Mautoma keeps none.")
        ),
        "ask": Option(
            N_("How the Mautoma moves on the map"),
            {"": N_("I carry out its rule"), "facts": N_("I describe the map")},
        ),
        "colours": Option(
            N_("The opponents' colours"),
            {colour: colour for colour in CREST_COLOURS},
            hint=N_("If you like: one for each, to call them by."),
            takes_several=True,
        ),
        "box": Option(
            N_("The table"), {"": N_("My Tiletum box"), "practice": N_("A demonstration")}
        ),
    },
    field_labels=FIELD_LABELS,
    has_typing_notes=lambda question: not _TYPED.isdisjoint(question.facts),
)
