"""A new release is taken whole or not at all, at a start, and finds the games as they were."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from mautoma import __version__
from scripts.app import site
from scripts.app.contents import zipped

pytestmark = pytest.mark.long

LOOK_FOR_A_RELEASE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing.state === "installing") await new Promise((go) => setTimeout(go, 50));
  return installing.state;
}"""
STYLES_VERSION = "getComputedStyle(document.body).getPropertyValue('--version')"
OLD, NEW = (__version__, ""), ("99.0", "99")


@pytest.fixture
def newer(contents):
    """A release that differs both in its Python and in its page's files."""
    with ZipFile(BytesIO(contents.app["program.zip"])) as archive:
        program = {name: archive.read(name) for name in archive.namelist()}
    del program["mautoma/version.pyc"]
    program["mautoma/version.py"] = b'__version__ = "99.0"'
    styles = contents.app["page.css"] + b"body { --version: 99; }"
    app = contents.app | {"program.zip": zipped(program), "page.css": styles}
    return site.lay_out(contents._replace(app=app))


def versions(tab):
    """Those of Python and of the page's files. Goes to the list of games and back."""
    tab.tap("header a[href='#/']")
    found = tab.text("#version"), tab.page.evaluate(STYLES_VERSION)
    tab.tap("a[href='#/game/brass-1']")
    return found


def test_a_release_in_mid_game_applies_at_the_next_start(device, host, newer):
    tab = device.open().start("brass")
    host.files, host.requests = newer, []
    assert tab.page.evaluate(LOOK_FOR_A_RELEASE) == "installed"
    assert [path for path in host.requests if "/python-" in path] == []
    host.is_online = False
    tab.take_loan()
    head = tab.head
    assert versions(tab) == OLD

    other = device.open()
    assert versions(other) == OLD  # as the first tab is still in its game
    other.page.close()

    tab.page.reload()
    assert (tab.wait("#controls").head, versions(tab)) == (head, NEW)
    assert len(tab.page.evaluate("caches.keys()")) == 1
    tab.tap("#undo")
    head = tab.head
    tab = device.restart()
    assert (tab.head, versions(tab)) == (head, NEW)


def test_a_release_with_one_bad_file_is_not_taken_until_it_is_whole(device, host, newer):
    tab = device.open().start("brass")
    (program,) = (path for path in newer if path.endswith("program.zip"))
    host.files = newer | {program: newer[program][:-1]}
    assert tab.page.evaluate(LOOK_FOR_A_RELEASE) == "redundant"
    host.is_online = False
    tab = device.restart()
    assert versions(tab) == OLD

    host.files, host.is_online = newer, True
    assert tab.page.evaluate(LOOK_FOR_A_RELEASE) == "installed"
    assert versions(device.restart()) == NEW
