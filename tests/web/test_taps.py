"""What each control does, and that no tap is lost or taken twice."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from events.core import Answered
from scripts.browser import serving
from scripts.whole_games import play_out
from tests.web.phone import CONFIRM, offer, spot

SEND = "#controls .send button"


def tile(town, industry, level=1, owner="player", **more):
    return {"town": town, "owner": owner, "industry": industry, "level": level, **more}


def link(one, other, owner="player"):
    return {"ends": [one, other], "owner": owner}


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
    phone.page.focus("#verb-develop")
    keyboard.press("Tab")
    keyboard.press("Space")
    for title in ("£10", "Confirm"):
        expect(phone.page.locator("dialog")).to_contain_text(title)
        for key in ("Tab", "Tab", "Enter"):
            keyboard.press(key)
    expect(phone.page.locator("#announcer")).to_contain_text("£40")
    game.refresh()
    assert game.state.money == 40


# The controls that come from a question's shape


def played_to(saves, question_id):
    """A game of Tiletum at a real table, at the first such question."""
    game = saves.new("tiletum", seed="taps", name="g")
    while not (question := game.question) or question.id != question_id:
        game.next(question and question.example)
    return game


def last_answer(game):
    game.refresh()
    return [row.event.words for row in game.rows() if isinstance(row.event, Answered)][-1]


def field(label):
    return f'.control:not(:has(.control:has-text("{label}"))):has-text("{label}")'


def test_a_list_is_tapped_in_order_and_can_be_corrected(saves, phone):
    game = played_to(saves, "wheel")
    phone.open("/game/g")
    for action in ("king", "joker", "merchant", "contract", "character"):
        phone.tap(f"[data-word={action}]")
    assert phone.count("[data-word]:enabled, .send button:enabled") == 1
    for tapped in ("[data-erase]", "[data-word=architect]", "[data-word=character]", SEND):
        phone.tap(tapped)
    assert last_answer(game) == "king joker merchant contract architect character"


def test_a_printed_number_is_never_filled_in_beforehand(saves, phone):
    game = played_to(saves, "fair-slots")
    phone.open("/game/g")
    for stepper in (0, 1, 1, 2):
        phone.tap("[data-add='1']", stepper)
    assert phone.count(f"{SEND}:enabled") == 0
    phone.tap("[data-add='1']", 3)
    phone.tap(SEND)
    assert last_answer(game) == "1 2 1 1"


def test_an_outcome_with_points_and_a_crest(saves, phone):
    game = played_to(saves, "merchant-outcome")
    phone.open("/game/g")
    more, crests = f"{field('house space')} [data-add='1']", field("Crests among")
    for tapped in (
        "[data-word=Wien]",
        more,
        more,
        f"{crests} summary",
        f"{crests} [data-word=red]",
    ):
        phone.tap(tapped)
    assert phone.count("#controls .answers button:enabled") == 0
    before = game.table.scores.by_reason["automa"].get("houses", 0)
    phone.tap(SEND)
    game.refresh()
    side = game.table.sides["automa"]
    assert ("Wien" in side.houses, side.crests) == (True, ["red"])
    assert game.table.scores.by_reason["automa"]["houses"] == before + 2


def test_a_refused_form_stays_filled_in(saves, phone):
    game = played_to(saves, "contract-outcome")
    head, contract = game.head, field("A second contract")
    phone.open("/game/g")
    for tapped in ("#controls [type=checkbox]", f"{contract} summary", f"{contract} [data-word]"):
        phone.tap(tapped)
    phone.tap(SEND)  # both nothing and a contract
    expect(phone.page.locator(".refusal")).to_be_in_viewport()
    game.refresh()
    assert (game.head, phone.count("#controls :is(:checked, [aria-pressed=true])")) == (head, 2)


def test_the_default_comes_first_and_takes_one_tap(saves, phone):
    game = played_to(saves, "character-outcome")
    default = game.question.default
    phone.open("/game/g").tap("#controls button")
    assert last_answer(game) == default


def test_a_changed_die_with_steps_on_the_king_track(saves, phone):
    game = played_to(saves, "report")
    die, changed = game.table.dice[0], field("Changed to")
    to, more = die.face % 6 + 1, f"{field('King steps')} [data-add='1']"
    phone.open("/game/g").tap(".dice button")
    for tapped in (
        f"{changed} summary",
        f"[data-word='{to}']",
        "dialog [type=checkbox]",
        more,
        more,
    ):
        phone.tap(tapped)
    phone.tap(CONFIRM)
    game.refresh()
    said = [row.event.words for row in game.rows() if isinstance(row.event, Answered)]
    assert f"{die.colour} {die.face} to {to} leave king 2" in said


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
    expect(page.locator("#controls")).to_contain_text("1 action.")
    assert page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('a')", point)
    page.touchscreen.tap(*point)
    page.wait_for_timeout(200)
    game.refresh()
    assert (requests, game.step) == (["POST"], 2)


def test_a_move_in_a_terminal_shows_and_closes_what_was_being_chosen(cli, at, phone):
    at()
    phone.tap("#verb-pass")
    cli("brass loan 30")
    expect(phone.page.locator(".gauges")).to_contain_text("£60")
    expect(phone.page.locator("dialog")).to_be_hidden()


def test_a_phone_that_slept_answers_nothing_that_it_has_not_seen(cli, saves, phone):
    game = saves.new("brass", seed="1", name="g", position={"round": 2})
    phone.page.route("**/events*", lambda route: None)
    phone.open("/game/g").tap("#verb-pass")
    cli("brass loan 30")
    phone.tap(CONFIRM)
    game.refresh()
    assert "already moved on" in phone.text(".refusal")
    assert (game.step, "£60" in phone.text(".gauges")) == (2, True)


def test_with_the_server_stopped_it_says_so_and_then_recovers(cli, saves, new_phone):
    game, phone = saves.new("brass", seed="1", name="g", position={"round": 2}), new_phone()
    banner, gauges = phone.page.locator("#warning"), phone.page.locator(".gauges")
    with serving(saves) as address:
        phone.open(f"{address}/game/g")
    expect(banner).to_contain_text("No connection")
    game.next("loan 10")
    with serving(saves, port=urlsplit(address).port):
        expect(gauges).to_contain_text("£40")
        expect(banner).to_be_hidden()


def test_a_tap_that_is_lost_on_the_way_is_not_claimed(cli, at, phone):
    at()
    before = cli.files()
    phone.tap("#verb-pass")
    phone.page.route("**/game/g", lambda route: route.abort())
    phone.page.touchscreen.tap(*phone.aim(CONFIRM))
    expect(phone.page.locator("#warning")).to_contain_text("may not be saved")
    assert ("2 actions" in phone.text("#controls"), cli.files()) == (True, before)


def test_the_mautomas_move_and_the_controls_share_the_first_screen(saves, phone):
    saves.new("brass", seed="1", name="g", position={"round": 2, "automa_deck": [18, 9]})
    phone.open("/game/g")
    for tapped in ("#verb-pass", CONFIRM) * 2:
        phone.tap(tapped)
    assert "Build coal mine II in Wigan" in phone.text(".latest")
    move, controls = (phone.page.locator(s).bounding_box() for s in (".pan rect.new", "#controls"))
    assert move["y"] + move["height"] <= controls["y"] < controls["y"] + controls["height"] < 844
