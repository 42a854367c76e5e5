"""What a front end needs to tell refusals apart, and to hear what happened to a file."""

from events.log import LogError, Trouble
from events.notices import Notice, listening
from mautoma.engine.faults import Fault
from mautoma.engine.refusal import Cause, suggesting

__all__ = ["Cause", "Fault", "LogError", "Notice", "Trouble", "listening", "suggesting"]
