"""Whole games by touch, in a real browser of a phone's size; and how every page looks."""

import random

import pytest

from scripts.whole_games import play_out, start_save
from tests.harness import GAMES
from tests.web.phone import CONFIRM

MOST_TURNS = 400


class RandomPlayer:
    """Taps whatever the page offers, and notes the most taps that it took to confirm a turn."""

    def __init__(self, phone):
        self.phone, self.chance, self.most_taps = phone, random.Random(1), 0

    def tap_any(self, selector):
        count = self.phone.count(selector)
        if count:
            self.phone.tap(selector, self.chance.randrange(count))
        return count

    def play(self):
        for turn in range(MOST_TURNS):
            if self.phone.count(".verdict"):
                return
            if turn % 8 == 0:
                assert self.phone.flaws() == []
            self.take_turn() if self.phone.count("#controls [data-pick]:enabled") else self.answer()
        raise AssertionError(self.phone.text("#controls"))

    def take_turn(self):
        before = self.phone.taps
        if self.chance.random() < 0.4 or not self.tap_any(".pan .target"):
            self.tap_any("#controls [data-pick]:enabled")
        while not self.tap_any(CONFIRM):
            self.tap_any("dialog [data-pick]:enabled")
        assert self.phone.text(".refusal") == ""
        self.most_taps = max(self.most_taps, self.phone.taps - before)

    def answer(self):
        """A form that is refused is filled in afresh."""
        form = "#controls .composer"
        if self.phone.count(".refusal"):
            self.phone.tap("#tab-table")
        if self.phone.count(form) and self.chance.random() < 0.7:
            for _tap in range(60):
                if self.tap_any(f"{form} .send button:enabled"):
                    return
                self.tap_any(
                    f"{form} :is([aria-pressed=false], [data-append], [data-add]):enabled:visible"
                )
        self.tap_any("#controls form > button, #controls .answers button")


@pytest.mark.parametrize(
    ("title", "options", "most_taps"),
    [
        ("brass", {"hand": "dealt", "order": "spent"}, 3),
        ("brass", {"cards": "table", "map": "reduced"}, 3),
        ("tiletum", {}, 2),
        ("tiletum", {"cards": "table", "dice": "table", "automas": "2"}, 2),
    ],
    ids=str,
)
def test_a_whole_game_takes_no_typing(saves, phone, title, options, most_taps):
    phone.open("/").tap(f"a[href='/new/{title}']")
    for name, value in options.items():
        phone.tap(f"input[name={name}][value='{value}']")
    phone.page.locator("input[name=seed]").evaluate("input => input.value = 'taps'")
    phone.tap("#start")
    player = RandomPlayer(phone)
    player.play()
    game = saves.open(f"{title}-1")
    assert phone.page.url.endswith(f"/game/{title}-1")
    assert (game.over, game.verify(), player.most_taps) == (True, None, most_taps)
    assert phone.text("#controls .total") == "Total " + " ".join(
        str(game.scores[seat]) for seat in game.state.seats_as_listed
    )


@pytest.mark.parametrize(
    ("size", "locale"), [((390, 844), "it"), ((820, 1180), "en"), ((1440, 900), "it")], ids=str
)
def test_every_page_is_legible_and_fits(saves, address, new_phone, size, locale):
    phone, paths = new_phone(size=size, locale=locale, base_url=address), ["/", "/stats"]
    for title in GAMES:
        play_out(start_save(saves, title, "2", title), 20).next()
        tabs = ("", "/why", "/score", "/history", "/more")
        paths += [f"/new/{title}", *(f"/game/{title}{tab}" for tab in tabs)]
    for path in paths:
        folds = phone.open(path).page.locator("details")
        folds.evaluate_all("folds => folds.forEach(fold => fold.open = true)")
        assert (path, phone.flaws()) == (path, [])
