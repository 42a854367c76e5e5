"""Mauro Gibertoni's Mautoma, the solo opponent for Tiletum and Brass: Lancashire.

Start from `Saves`, which gives a `Session` for each game. `docs/api.md` walks through both.
"""

from events.refusal import Refused
from mautoma.api.saves import Saves
from mautoma.api.session import Session
from mautoma.api.view import View
from mautoma.engine.refusal import Ambiguous, Illegal, Unreadable
from mautoma.notation.question import Question
from mautoma.version import __version__

__all__ = [
    "Ambiguous",
    "Illegal",
    "Question",
    "Refused",
    "Saves",
    "Session",
    "Unreadable",
    "View",
    "__version__",
]
