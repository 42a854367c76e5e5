"""Playing by touch, in a real browser of a phone's size."""

import random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.browser import serving
from scripts.whole_games import play_out, start_save
from tests.harness import GAMES

CONFIRM = "dialog button[name=answer]"
MOST_TURNS = 400


def tile(town, industry, level=1, owner="player", **more):
    return {"town": town, "owner": owner, "industry": industry, "level": level, **more}


def link(one, other, owner="player"):
    return {"ends": [one, other], "owner": owner}


def spot(name):
    return f'.pan a[aria-label^="{name}:"]'


def offer(text):
    return f'dialog a:has-text("{text}")'


@pytest.fixture
def at(saves, phone):
    """Opens a game of Brass at a position."""

    def at(hand=None, **position):
        game = saves.new("brass", seed="1", name="g", hand=hand, position={"round": 2, **position})
        phone.open("/game/g")
        return game

    return at


# Whole games


class RandomPlayer:
    """Taps whatever the page offers, and notes the most taps that a turn of its own took."""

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
            self.take_turn() if self.phone.count("#controls a[data-pick]") else self.answer()
        raise AssertionError(self.phone.text("#controls"))

    def take_turn(self):
        before = self.phone.taps
        if self.chance.random() < 0.4 or not self.tap_any(".pan a"):
            self.tap_any("#controls a[data-pick]")
        while not self.tap_any(CONFIRM):
            self.tap_any("dialog a[data-pick]")
        assert self.phone.text(".refusal") == ""
        self.most_taps = max(self.most_taps, self.phone.taps - before)

    def answer(self):
        """A form that is refused is filled in afresh."""
        form = "#controls .composer"
        if self.phone.count(form) and self.chance.random() < 0.7:
            for _tap in range(60):
                if self.tap_any(f"{form} .send button:enabled"):
                    return
                self.tap_any(
                    f"{form} :is([aria-pressed=false], [data-append], [data-add]):enabled:visible"
                )
        self.tap_any("#controls > button, #controls .answers button")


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


# The actions of Brass


def test_a_town_offers_only_what_is_legal_there_with_its_price(at, phone):
    game = at(player={"money": 11})
    phone.tap(spot("Preston"))  # its mill costs £12, and no coal reaches its iron works
    assert phone.text("dialog .row") == "Port I · Preston £6"
    assert "you have £5" in phone.text("dialog .effects")
    assert phone.count(spot("Stockport")) == 0
    phone.tap(CONFIRM)
    game.refresh()
    assert [(t.town, t.industry) for t in game.state.all_tiles()] == [("Preston", "port")]
    assert phone.count(".pan .new") == 1


def test_two_rails(at, phone):
    game = at(era="rail", tiles=[tile("Wigan", "coal", 2, cubes=3)])
    for tapped in (spot("Bolton–Wigan"), offer("Bolton–Bury")):
        phone.tap(tapped)
    assert phone.text("dialog .row .price") == "£15"
    phone.tap(CONFIRM)
    game.refresh()
    assert set(game.state.links) == {("Bolton", "Wigan"), ("Bolton", "Bury")}


def test_several_sales(at, phone):
    mills = [tile("Manchester", "cotton"), tile("Bury", "cotton")]
    ports = [tile("Warrington", "port"), tile("Ellesmere Port", "port")]
    chain = ["Bury", "Manchester", "Warrington", "Ellesmere Port"]
    game = at(tiles=mills + ports, links=[link(*chain[n : n + 2]) for n in range(3)])
    for tapped in (spot("Bury"), offer("→ Warrington"), offer("→ Ellesmere Port"), CONFIRM):
        phone.tap(tapped)
    game.refresh()
    assert (game.state.actions_left, [t.flipped for t in game.state.all_tiles()]) == (1, [True] * 4)


def test_overbuilding_with_two_cards(at, phone):
    mat = {"cotton": [3] * 4, "port": [2] * 4, "shipyard": [2] * 3, "iron": [1] * 4}
    game = at(tiles=[tile("Wigan", "coal", cubes=1)], player={"mat": mat | {"coal": [0, 2, 2, 2]}})
    phone.tap(spot("Wigan"))
    assert phone.text("dialog .row") == "Coal mine II · Wigan · overbuild £7"
    for tapped in (offer("two cards"), CONFIRM):
        phone.tap(tapped)
    game.refresh()
    assert (game.state.tiles["Wigan", 1].level, game.state.round) == (2, 3)


def test_the_confirming_tap_chooses_the_card_of_a_dealt_hand(at, phone):
    game = at("dealt", player={"hand": ["Wigan", "coal", "Bury"]})
    for tapped in (spot("Wigan"), f'{CONFIRM}:has-text("Coal")'):
        phone.tap(tapped)
    game.refresh()
    assert game.state.hand == ["Bury", "Wigan"]


def test_the_confirming_tap_chooses_between_two_iron_works(at, phone):
    game = at(tiles=[tile(town, "iron", 2, "automa", cubes=3) for town in ("Bolton", "Preston")])
    for tapped in ("#verb-develop", offer("Port"), f'{CONFIRM}:has-text("Preston")'):
        phone.tap(tapped)
    game.refresh()
    assert [t.cubes for t in game.state.all_tiles()] == [3, 2]


def test_an_action_by_keyboard_alone(at, phone):
    game, keyboard = at(), phone.page.keyboard
    phone.page.focus("#verb-sell, #verb-develop")
    keyboard.press("Tab")
    keyboard.press("Space")
    for title in ("£10", "Confirm"):
        expect(phone.page.locator("dialog")).to_contain_text(title)
        for key in ("Tab", "Tab", "Enter"):
            keyboard.press(key)
    expect(phone.page.locator("#announcer")).to_contain_text("£40")
    game.refresh()
    assert game.state.money == 40


# History


def test_undo_says_what_to_put_back_and_redo_plays_it_again(at, phone):
    game = at()
    for tapped in (spot("Wigan"), CONFIRM, "#undo"):
        phone.tap(tapped)
    phone.page.reload()
    assert "Wigan, slot 1: remove your coal mine I" in phone.text(".notice")
    phone.tap("#redo")
    game.refresh()
    assert (list(game.state.tiles), phone.count("#redo")) == ([("Wigan", 1)], 0)


def test_a_branch_from_the_slider_and_the_way_back(saves, phone):
    game, page = play_out(saves.new("brass", seed="1", name="g"), 20), phone.page
    phone.open("/game/g").tap("#tab-history")
    page.fill("#slider", "7")
    page.wait_for_url("**/history?step=7")
    page.reload()
    assert phone.text("#where") == "7 / 20"
    phone.tap(".branch-here button")
    game.refresh()
    assert (game.branch_name, game.step) == ("what-if-1", 7)
    for tapped in ("#tab-more", "button[value=main]"):
        phone.tap(tapped)
    game.refresh()
    assert (game.branch_name, game.step) == ("main", 20)
    page.go_back()
    expect(page.locator("#tab-more")).to_have_attribute("aria-current", "page")


def test_ticks_outlive_a_reload_but_not_an_undo(saves, phone):
    saves.new("brass", seed="1", name="g").next("pass")
    phone.open("/game/g").tap("article [data-tick]")
    phone.page.reload()
    assert phone.count("article [data-tick]:checked") == 1
    for tapped in ("#undo", "#redo"):
        phone.tap(tapped)
    assert phone.count("[data-tick]:checked") == 0 < phone.count("[data-tick]")


# Nothing lost


def test_a_double_tap_is_one_tap(at, phone):
    """Its second half comes after the reply, and lands on whatever that has brought."""
    game, page, requests = at(), phone.page, []
    phone.tap("#verb-pass")
    point = phone.aim(CONFIRM)
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    page.on("request", lambda request: requests.append(request.method))
    page.touchscreen.tap(*point)
    expect(page.locator("#controls")).to_contain_text("1 left")
    assert page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('a')", point)
    page.touchscreen.tap(*point)
    page.wait_for_timeout(200)
    game.refresh()
    assert (requests, game.step) == (["POST"], 2)


def test_a_move_in_a_terminal_shows_and_closes_what_was_being_chosen(cli, at, phone):
    at()
    phone.tap("#verb-pass")
    cli("brass loan 30")
    expect(phone.page.locator("#controls")).to_contain_text("1 left, £60")
    expect(phone.page.locator("dialog")).to_be_hidden()


def test_a_phone_that_slept_answers_nothing_that_it_has_not_seen(cli, saves, phone):
    game = saves.new("brass", seed="1", name="g", position={"round": 2})
    phone.page.route("**/events*", lambda route: None)
    phone.open("/game/g").tap("#verb-pass")
    cli("brass loan 30")
    phone.tap(CONFIRM)
    game.refresh()
    assert "already moved on" in phone.text(".refusal")
    assert (game.step, "£60" in phone.text("#controls")) == (2, True)


def test_with_the_server_stopped_it_says_so_and_then_recovers(cli, saves, new_phone):
    game, phone = saves.new("brass", seed="1", name="g", position={"round": 2}), new_phone()
    banner, controls = phone.page.locator("#offline"), phone.page.locator("#controls")
    with serving(saves) as address:
        phone.open(f"{address}/game/g")
    expect(banner).to_contain_text("No connection")
    game.next("loan 10")
    with serving(saves, port=urlsplit(address).port):
        expect(controls).to_contain_text("£40")
        expect(banner).to_be_hidden()


def test_a_tap_that_is_lost_on_the_way_is_not_claimed(cli, at, phone):
    at()
    before = cli.files()
    phone.tap("#verb-pass")
    phone.page.route("**/game/g", lambda route: route.abort())
    phone.page.touchscreen.tap(*phone.aim(CONFIRM))
    expect(phone.page.locator("#offline")).to_contain_text("may not be saved")
    assert ("2 left" in phone.text("#controls"), cli.files()) == (True, before)


# Looks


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
