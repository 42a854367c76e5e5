"""What a front end needs to tell refusals apart, and to hear what happened to a file."""

from events.log import LogError, Trouble
from events.notices import Notice, listening
from mautoma.engine.faults import Fault
from mautoma.engine.refusal import Cause, suggesting
from mautoma.saves.codes import Obstacle

__all__ = ["Cause", "Fault", "LogError", "Notice", "Obstacle", "Trouble", "listening", "suggesting"]
