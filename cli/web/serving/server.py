"""Listening on a port, until Ctrl-C."""

import asyncio
import os
import socket
from functools import partial
from pathlib import PurePath
from types import FrameType

import uvicorn
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from cli.web.app import pages
from cli.web.assets import static_files
from cli.web.serving import live
from cli.web.serving.guards import Guards
from cli.web.site import Site

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""Not `mimetypes`, which on Windows may take a script for plain text."""


class Server(uvicorn.Server):
    """`run([socket])` serves a site on a socket that is already bound."""

    def __init__(self, site: Site) -> None:
        config = uvicorn.Config(
            create_app(site),
            http="h11",
            ws="none",
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=15,
        )
        super().__init__(config)
        self._stopping = site.stopping

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        """Use the selector loop: Windows' default stops accepting once a client resets."""
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self.serve(sockets))

    def stop(self) -> None:
        """Finish the requests in hand. The streams of events would never end by themselves."""
        self._stopping.set()
        self.should_exit = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._stopping.set()
        super().handle_exit(sig, frame)


def create_app(site: Site) -> ASGIApp:
    """Add to the pages what only a server has: their files, live events and the guards."""
    files = (
        Route(f"/{name}", Response(text, media_type=_MEDIA_TYPES[PurePath(name).suffix]))
        for name, text in static_files().items()
    )
    return Guards(pages(site, *files, Route("/events", partial(live.events, site))), site)


def listen(port: int, *, lan: bool = False) -> socket.socket:
    """Take a port, or with 0 any free one. Raises `OSError` if it cannot be had."""
    wanted, other = (EVERY_ADDRESS, LOOPBACK) if lan else (LOOPBACK, EVERY_ADDRESS)
    if port:
        _check_free(other, port)
    listener = socket.create_server((wanted, port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a reply's body may wait
    return listener


def _check_free(address: str, port: int) -> None:
    """Raise `OSError` if a server has the port on that address.

    Windows and macOS would let `serve` and `serve --lan` both take it, each on its own address.
    """
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        probe.bind((address, port))
