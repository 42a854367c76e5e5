"""From the options of `new` to a game's first event. Some are words, and some name files."""

from events.core import Difficulty, Source
from mautoma.options.choices import Choices, named_options, option_values, overlaid
from mautoma.options.game import options_for

__all__ = [
    "Choices",
    "Difficulty",
    "Source",
    "named_options",
    "option_values",
    "options_for",
    "overlaid",
]
