"""Server-sent events that tell a page where its game stands, whoever has moved it."""

import asyncio
from collections.abc import AsyncIterator
from itertools import count
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from cli.web.site import Site
from mautoma import Refused, Saves

_SECONDS_BETWEEN_LOOKS = 0.2
_LOOKS_BETWEEN_MESSAGES = 10
"""The page takes a longer silence to mean that the network is cut."""


async def events(site: Site, request: Request) -> Response:
    heads = _heads(site, request.query_params.get("game"))
    return StreamingResponse(heads, media_type="text/event-stream")


async def _heads(site: Site, name: str | None) -> AsyncIterator[str]:
    """The game's head, whenever its file changes and now and then besides. Without one, 0."""
    path, seen = None, None
    for look in count():
        if site.stopping.is_set():
            return
        if (stamp := _stamp(path)) != seen or look % _LOOKS_BETWEEN_MESSAGES == 0:
            seen = stamp
            head, path = await run_in_threadpool(_read, site.saves, name)
            yield f"data: {head}\n\n"
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


def _read(saves: Saves, name: str | None) -> tuple[int, Path | None]:
    try:
        session = saves.open(name) if name else None
    except Refused:
        session = None
    return (session.head, session.path) if session else (0, None)


def _stamp(path: Path | None) -> int | None:
    try:
        return path.stat().st_mtime_ns if path else None
    except OSError:
        return None
