"""What a running server is: its saves, and who may come in."""

from collections.abc import Callable, Sequence
from threading import Event
from typing import NamedTuple

from mautoma import Saves, Session


class Attempt(NamedTuple):
    """What a request was doing, for a bug file. `arguments` would do the same in a terminal."""

    title: str
    session: Session | None
    arguments: Sequence[str]


class Site(NamedTuple):
    """It holds no game state: each request opens its save anew."""

    saves: Saves
    report_bug: Callable[[Attempt, Exception], str]
    """Writes the bug file, and gives the sentence that names it."""
    stopping: Event
    language: str
    """That of the command which started the server."""
    token: str | None = None
    """With one, other machines may come in, and everybody must show it."""
