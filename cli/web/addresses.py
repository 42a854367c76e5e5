"""Writes every address of the page, so that the phone app can keep them all under its own root."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from urllib.parse import quote, urlencode

_root = ContextVar("root", default="")


def url(*segments: object, **query: object) -> str:
    """Give the address of a path, as in `url("game", name, "history", step=3)`.

    A field of the query that is None is left out, and a list is repeated.
    """
    path = "/".join(quote(str(segment), safe="") for segment in segments)
    fields = urlencode({key: value for key, value in query.items() if value is not None}, True)
    return f"{_root.get()}/{path}{'?' if fields else ''}{fields}"


@contextmanager
def rooted_at(root: str) -> Iterator[None]:
    """Put `root` in front of the addresses that are written inside."""
    token = _root.set(root)
    try:
        yield
    finally:
        _root.reset(token)
