"""A static host on loopback and a phone with a lasting profile, for the tests and the benchmark."""

import mimetypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import BrowserContext, Playwright

from scripts.app.contents import Files
from scripts.browser import PHONE, QUIET, chromium_path

SUB_PATH = "/friend/mautoma/"


class Host(ThreadingHTTPServer):
    """Serves `files` under a sub-path, with no header but their type and length."""

    def __init__(self, files: Files) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.is_online = files, True
        self.requests: list[str] = []
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        if not self.server.is_online:
            return  # the connection closes with no reply
        self.server.requests.append(self.path)
        path = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        if path not in self.server.files:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Content-Length", str(len(self.server.files[path])))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(self.server.files[path])

    def log_message(self, *_arguments: object) -> None:
        pass


@contextmanager
def hosting(files: Files) -> Iterator[Host]:
    with Host(files) as host:
        Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield host
        finally:
            host.shutdown()


def open_browser(playwright: Playwright, profile: Path, **settings: Any) -> BrowserContext:
    """Start Chromium at a phone's size. What it stores is there again with the same profile."""
    phone: dict[str, Any] = {
        "viewport": {"width": PHONE[0], "height": PHONE[1]},
        "has_touch": True,
        "locale": "en-GB",
        "reduced_motion": "reduce",
    }
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium_path(), args=QUIET, **phone | settings
    )
