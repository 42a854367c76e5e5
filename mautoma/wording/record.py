"""The player's record, in words."""

from mautoma.api.record import Tally
from mautoma.engine.ruleset import Category
from mautoma.wording.language import N_, _, word

CATEGORIES: dict[Category, str] = {
    "beat-your-score": N_("beat your score"),
    "own-mat": N_("own mat"),
    "position": N_("position"),
    "practice": N_("practice"),
    "stand-in-cards": N_("stand-in cards"),
}


def tally_name(tally: Tally) -> str:
    category = f" ({_(CATEGORIES[tally.kind])})" if tally.kind else ""
    return f"{tally.game}, {word(tally.difficulty)}{category}"


def tally_cells(tally: Tally) -> dict[str, str]:
    """By the heading of each column."""
    numbers = {
        _("Games"): tally.games,
        _("Ended"): tally.finished,
        _("Wins"): tally.wins,
        _("Best"): tally.best,
        _("Mean"): tally.mean,
    }
    return {heading: "" if number is None else str(number) for heading, number in numbers.items()}
