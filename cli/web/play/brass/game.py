"""The page's part of Brass, gathered."""

from cli.web.play.brass import turn
from cli.web.play.game import GamePage, Option
from mautoma.wording.language import N_

PAGE = GamePage(
    turn.controls,
    turn.sheet,
    options={
        "map": Option(N_("The map"), {"": N_("Standard"), "reduced": N_("Reduced")}),
        "hand": Option(
            N_("Your hand"), {"": N_("I hold real cards"), "dealt": N_("The program deals it")}
        ),
        "order": Option(
            N_("Who goes first"), {"": N_("Always me"), "spent": N_("Whoever spent less")}
        ),
        "follow": Option(
            N_("Where the author's rulebook and FAQ differ"),
            {"": N_("Follow the rulebook"), "faq": N_("Follow the FAQ")},
        ),
        "mat": Option(
            N_("The Mautoma's mat"),
            hint=N_("Only the stacks that differ, such as: cotton 1 2 3 3"),
        ),
    },
)
