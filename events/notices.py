"""What a front end may want to tell the player while a call is at work, beside its result."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from events.refusal import Code


class Notice(Code):
    WAITING = "waiting"
    """Another program holds the file locked."""
    SAVED = "saved"
    """A change to the file has been written whole."""
    GONE = "gone"
    """The file was a title's current game, and is no longer there."""


Listener = Callable[[Notice, Path], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    """Pass the notices given inside to `listener`, or with None to nobody."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def notify(notice: Notice, path: Path) -> None:
    if listener := _listener.get():
        listener(notice, path)
