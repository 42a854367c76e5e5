"""Drives the system's Firefox and WebKitGTK, which Playwright cannot, by WebDriver commands.

with BROWSERS["firefox"]() as browser:
    browser.open(address)
    browser.tap("#start")
"""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from io import BufferedRWPair
from pathlib import Path
from typing import Any, TypeVar

import httpx

from scripts.browser import PHONE

T = TypeVar("T")
Send = Callable[[str, dict[str, Any]], Any]
"""Sends one command, by its Marionette name, and gives its value."""

PATIENCE = 120
_LOOPBACK = "127.0.0.1"
_ROUTES = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "SetTimeouts": ("POST", "timeouts"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}
_MIDDLE = """(selector) => {
  const element = document.querySelector(selector);
  if (!element?.getClientRects().length || element.disabled) return null;
  element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const box = element.getBoundingClientRect();
  return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
}"""


class BrowserError(Exception):
    pass


class Driver:
    """One window, as narrow as the browser lets it be."""

    def __init__(self, send: Send, version: str) -> None:
        self._send, self.version = send, version
        send("SetTimeouts", {"script": PATIENCE * 1000})
        send("SetWindowRect", {"width": PHONE[0], "height": PHONE[1]})

    def open(self, address: str) -> None:
        self._send("Navigate", {"url": address})

    def evaluate(self, function: str, *arguments: object) -> Any:
        """Call a JavaScript function in the page. A promise is awaited."""
        script = f"return ({function})(...arguments)"
        return self._send("ExecuteScript", {"script": script, "args": arguments})

    def wait_for(self, function: str, *arguments: object) -> Any:
        """Call it until it gives something, through a reload too."""
        return _retry(lambda: self.evaluate(function, *arguments), f"{function} {arguments}")

    def text(self, selector: str) -> str:
        """Wait for an element, and give its text."""
        found = self.wait_for(
            "(s) => { const e = document.querySelector(s); return e && [e.innerText] }", selector
        )
        return " ".join(found[0].split())

    def tap(self, selector: str) -> None:
        """Wait for an element, and click its middle. The pause keeps two taps from being one."""
        time.sleep(0.8)
        x, y = self.wait_for(_MIDDLE, selector)
        actions = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        pointer = {"type": "pointer", "id": "mouse", "actions": actions}
        self._send("PerformActions", {"actions": [pointer]})

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self._send("TakeScreenshot", {"full": False})))


def missing_for(browser: str) -> str | None:
    """The program that has to be installed before this browser can be driven."""
    if browser == "firefox":
        return None if _firefox_path() else "firefox"
    return next((name for name in ("WebKitWebDriver", "xvfb-run") if not shutil.which(name)), None)


@contextmanager
def firefox() -> Iterator[Driver]:
    """Headless, by Marionette: the protocol that Firefox speaks itself, with no geckodriver."""
    port = _free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(f'user_pref("marionette.port", {port});')
        command = [str(_firefox_path()), "--headless", "--marionette", "--profile", profile]
        with _running(command, profile), _connect(port) as connection:
            connection.settimeout(PATIENCE)
            stream = connection.makefile("rwb")
            _read_packet(stream)  # its greeting

            def send(name: str, parameters: dict[str, Any]) -> Any:
                packet = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
                stream.write(b"%d:%b" % (len(packet), packet))
                stream.flush()
                _kind, _number, error, result = _read_packet(stream)
                if error:
                    raise BrowserError(error["message"])
                return result.get("value", result)

            with closing(stream):
                yield Driver(send, send("NewSession", {})["capabilities"]["browserVersion"])


@contextmanager
def webkit() -> Iterator[Driver]:
    """WebKitGTK's MiniBrowser, on a virtual screen."""
    port = _free_port()
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 1280x1024x24",
        "WebKitWebDriver",
        f"--port={port}",
    ]
    client = httpx.Client(base_url=f"http://{_LOOPBACK}:{port}", timeout=PATIENCE, trust_env=False)

    def call(method: str, path: str, parameters: dict[str, Any]) -> Any:
        reply = client.request(method, path, json=parameters if method == "POST" else None)
        if reply.is_error:
            raise BrowserError(reply.text)
        return reply.json()["value"]

    def send(name: str, parameters: dict[str, Any]) -> Any:
        method, path = _ROUTES[name]
        return call(method, f"/session/{session['sessionId']}/{path}", parameters)

    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        _running(command, home),
        client,
    ):
        _connect(port).close()
        session = call("POST", "/session", {"capabilities": {}})
        yield Driver(send, session["capabilities"]["browserVersion"])


BROWSERS: dict[str, Callable[[], AbstractContextManager[Driver]]] = {
    "firefox": firefox,
    "webkit": webkit,
}


def _firefox_path() -> str | None:
    return shutil.which("firefox") or shutil.which("firefox-esr")


@contextmanager
def _running(command: list[str], home: str) -> Iterator[None]:
    """Run a program in a process group of its own, so that its children end with it."""
    quiet, environment = subprocess.DEVNULL, os.environ | {"HOME": home, "TMPDIR": home}
    with subprocess.Popen(
        command, env=environment, stdout=quiet, stderr=quiet, start_new_session=True
    ) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _free_port() -> int:
    with socket.create_server((_LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


def _connect(port: int) -> socket.socket:
    return _retry(lambda: socket.create_connection((_LOOPBACK, port)), "the browser to start")


def _read_packet(stream: BufferedRWPair) -> Any:
    """A packet is its length, a colon, and JSON."""
    length = b""
    while (byte := stream.read(1)).isdigit():
        length += byte
    if not length:
        raise ConnectionError("Firefox has gone")
    return json.loads(stream.read(int(length)))


def _retry(attempt: Callable[[], T], what: str) -> T:
    deadline, failure = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except (BrowserError, ConnectionRefusedError) as error:
            failure = error
        time.sleep(0.1)
    raise TimeoutError(f"Waited in vain for {what}") from failure
