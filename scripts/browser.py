"""A page server on loopback and a headless Chromium, for the tests and the other scripts."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event, Thread

from playwright.sync_api import Browser, sync_playwright

from cli.web.serving.server import LOOPBACK, Server, listen
from cli.web.site import Attempt, Site
from mautoma import Saves

PHONE = (390, 844)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def chromium_path() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
        with closing(browser):
            yield browser


@contextmanager
def serving(saves: Saves, *, port: int = 0, token: str | None = None) -> Iterator[str]:
    """Serve in a thread, and give the address. A bug is not reported, but raised."""
    server = Server(Site(saves, _raise, Event(), "en", token))
    with listen(port) as listener:
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield address
        finally:
            server.stop()
            thread.join()


def _raise(attempt: Attempt, error: Exception) -> str:
    raise error
