"""The Python side of the app, run here by CPython."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest

from cli.app.bridge import Bridge
from mautoma import Saves
from scripts.whole_games import play_out, start_save
from tests.harness import GAMES


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path / "saves")


@pytest.fixture
def ask(saves):
    bridge = Bridge(str(saves.path))

    def ask(address, form=None, **headers):
        method, body = ("GET", b"") if form is None else ("POST", urlencode(form).encode())
        with ThreadPoolExecutor() as thread:  # Playwright may be running a loop in this one
            return thread.submit(
                asyncio.run, bridge.request(method, address, headers, body)
            ).result()

    return ask


def test_a_redirect_is_followed_and_a_name_survives_the_address(ask, saves):
    reply = ask("#/new/brass", {"name": "città 50% #1"})
    assert (reply.status, reply.address) == (200, "#/game/citt%C3%A0%2050%25%20%231")
    assert saves.open("città 50% #1").title == "brass"
    assert ask(f"{reply.address}/export/jsonl").filename == "città 50% #1.jsonl"


@pytest.mark.parametrize("title", GAMES)
def test_every_link_of_every_screen_stays_behind_the_hash(ask, saves, title):
    play_out(start_save(saves, title, "1", "g"), 5)
    waiting, seen = ["#/"], set()
    while waiting:
        address = waiting.pop()
        if (screen := address.partition("?")[0]) in seen:
            continue
        seen.add(screen)
        reply = ask(address)
        assert (address, reply.status < 500) == (address, True)
        if reply.filename is None:
            body = reply.body.decode().rpartition("<body")[2]
            assert re.findall(r'\b(?:href|action|src|data-sheet)="/[^"]*|<img[^>]*', body) == []
            waiting += re.findall(r'href="(#/[^"]*)"', body.replace("&amp;", "&"))
    assert {"#/game/g", "#/game/g/more", "#/new/brass"} <= seen


def test_installing_is_suggested_before_a_game_and_a_backup_after_one(ask, saves):
    play_out(start_save(saves, "brass", "1", "going"), 3)
    play_out(start_save(saves, "brass", "1", "over"))
    suggestions = {
        address: re.findall(r'suggestion" id="([\w-]+)"', ask(address).body.decode())
        for address in ("#/", "#/new/tiletum", "#/game/going", "#/game/over")
    }
    assert list(suggestions.values()) == [["install"], ["install"], [], ["back-up"]]


def test_the_chosen_language_outranks_the_browsers(ask):
    italian = {"accept-language": "it-IT,en"}
    assert b"Licenze" in ask("#/", **italian).body
    assert b"Licences" in ask("#/", **italian, cookie="mautoma-language=en").body


def test_a_bug_is_a_page_that_names_no_file(ask, monkeypatch, capsys):
    monkeypatch.setattr(Saves, "listing", lambda *_, **__: 1 / 0)
    reply = ask("#/")
    assert (reply.status, b"Please report: ZeroDivisionError" in reply.body) == (500, True)
    assert "Traceback" in capsys.readouterr().err
