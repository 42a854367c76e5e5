"""A whole turn of each title in Firefox, in WebKit, and from the address in the QR code."""

import json
import subprocess

import pytest

from scripts.webdriver import BROWSERS, missing_for
from tests.harness import PROGRAM

pytestmark = pytest.mark.long

ANY_BUTTON = "#go-on, #controls button[name=answer], #controls .choices [data-enter]:enabled"
IS_IDLE = "() => document.body.ariaBusy !== 'true'"


def has_had_a_turn(game):
    """Whether the Mautoma has finished a turn after one of the player's."""
    game.refresh()
    kinds = [step.kind for step in game.history()]
    return "player" in kinds and "automa" in kinds[kinds.index("player") :]


def play_a_turn_of_each(saves, visit, tap):
    brass, tiletum = (saves.new(title, seed="7", name=title) for title in ("brass", "tiletum"))
    visit("/game/brass")
    for selector in ('.pan [data-pick="Wigan"]', "dialog [name=answer]"):
        tap(selector)
    assert has_had_a_turn(brass)
    assert ("Wigan", "coal") in [(tile.town, tile.industry) for tile in brass.state.all_tiles()]

    visit("/game/tiletum")
    for _tap in range(80):
        tap(ANY_BUTTON)
        if has_had_a_turn(tiletum):
            break
    assert (has_had_a_turn(tiletum), tiletum.verify()) == (True, None)


@pytest.mark.parametrize("name", BROWSERS)
def test_in_another_browser(require, saves, address, name):
    require(missing_for(name))
    with BROWSERS[name]() as browser:

        def tap(selector):
            browser.tap(selector)
            browser.wait_for(IS_IDLE)

        play_a_turn_of_each(saves, lambda path: browser.open(address + path), tap)


def test_from_the_address_in_the_qr_code(saves, new_phone):
    """That address is no secure context, so the page has no wake lock and no `randomUUID`."""
    command = [PROGRAM, "serve", "--lan", "--port=0", "--no-open", "--json", "--saves", saves.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            if not (addresses := json.loads(server.stdout.readline())["lan"]):
                pytest.skip("needs a network interface")
            phone = new_phone().open(addresses[0])
            assert not phone.page.evaluate("isSecureContext")
            home = phone.page.url.rstrip("/")
            play_a_turn_of_each(saves, lambda path: phone.open(home + path), phone.tap)
        finally:
            server.terminate()
