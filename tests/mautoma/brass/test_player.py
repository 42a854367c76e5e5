"""The player's actions. Expected values are worked by hand from the base rules."""

import pytest

from tests.harness import link, of_type, tile

PORT = tile("Liverpool", "player", "port", 2)
MILL = tile("Warrington", "player", "cotton", 2)
SECOND_LEVEL = {"mat": {"cotton": [0, 3, 3, 3], "coal": [0, 2, 2, 2], "iron": [0, 1, 1, 1]}}


def at(cli, *options, **position):
    cli.start_at("brass", {"round": 3} | position, *options)


def player(cli):
    return cli.position("brass")["player"]


def test_a_works_sells_into_an_empty_market_dearest_first(cli):
    at(cli, iron_market=0, tiles=[tile("Bolton", "automa", "coal", 2, cubes=3)])
    cli("brass build iron bolton")
    assert player(cli)["money"] == 30 - 5 + 4 + 4 + 3 + 3
    assert player(cli)["income_space"] == 13
    assert cli.position("brass")["iron_market"] == 4


@pytest.mark.parametrize(("cubes", "bill"), [(8, 2), (5, 5), (1, 9), (0, 10)])
def test_the_cheapest_cube_is_bought_first_and_an_empty_market_sells_at_5(cli, cubes, bill):
    at(cli, iron_market=cubes)
    cli("brass develop cotton port")
    assert player(cli)["money"] == 30 - bill
    assert player(cli)["mat"]["cotton"] == [2, 3, 3, 3]


def test_a_rail_may_take_coal_from_beyond_its_far_end(cli):
    at(
        cli,
        era="rail",
        tiles=[PORT | {"flipped": True}, tile("Wigan", "automa", "coal", 2, cubes=3)],
    )
    cli("brass link liverpool wigan")
    assert player(cli)["money"] == 25


def test_a_second_rail_may_reach_coal_over_the_first(cli):
    at(cli, era="rail", tiles=[tile("Wigan", "player", "coal", 3, cubes=4)])
    cli("brass link wigan bolton bury")
    assert (player(cli)["money"], cli.position("brass")["tiles"][0]["cubes"]) == (15, 2)


def test_two_rails_need_not_touch_and_go_down_in_the_order_that_works(cli):
    at(cli, era="rail", tiles=[tile("Wigan", "player", "coal", 3, cubes=4)])
    events = cli.json("brass link bolton bury, wigan bolton")["events"]
    assert [e["end"] for e in of_type(events, "link_placed")] == ["Bolton", "Bury"]


def test_coal_is_bought_through_a_flipped_port(cli):
    at(cli, tiles=[tile("Preston", "automa", "port", 1, flipped=True)], player=SECOND_LEVEL)
    cli("brass build cotton preston")
    assert player(cli)["money"] == 30 - 14 - 1


def test_a_loan_goes_to_the_top_space_of_the_lower_level(cli):
    at(cli, player={"income_space": 19})
    cli("brass loan £30")
    assert (player(cli)["income_space"], player(cli)["money"]) == (14, 60)


def test_rail_round_6_is_the_last_with_loans(cli):
    at(cli, era="rail", round=6)
    cli("brass loan 10")
    at(cli, era="rail", round=7)
    assert cli.refusal("brass loan 10") == "no-more-loans"


def test_the_distant_market_pays_in_income_spaces(cli):
    at(
        cli,
        tiles=[MILL, PORT],
        links=[link("Liverpool", "Wigan"), link("Warrington", "Wigan")],
        distant_deck=[2],
    )
    cli("brass sell warrington distant")
    assert (player(cli)["income_space"], player(cli)["money"]) == (10 + 4 + 2, 30)


@pytest.mark.parametrize(("typed", "marker"), [("-3", 3), ("0", 0)])
def test_a_real_distant_tile_need_not_be_one_of_ours(cli, typed, marker):
    at(cli, "--cards", "table", tiles=[MILL, tile("Warrington", "automa", "port", 1)])
    cli("brass sell warrington distant --answer", typed)
    assert cli.position("brass")["distant_marker"] == marker


def test_a_failed_distant_sale_ends_the_action(cli):
    tiles = [MILL, tile("Warrington", "automa", "port", 1), tile("Bury", "player", "cotton", 1)]
    links = [link("Bury", "Manchester"), link("Manchester", "Warrington")]
    at(cli, tiles=tiles, links=links, distant_marker=6, distant_deck=[2])
    cli("brass sell bury distant warrington warrington")
    assert not any(t["flipped"] for t in cli.position("brass")["tiles"])
    assert cli.refusal("brass sell bury distant") == "market-shut"


def test_after_a_distant_sale_the_player_may_sell_again(cli):
    tiles = [MILL, tile("Warrington", "automa", "port", 1), tile("Bury", "player", "cotton", 1)]
    links = [link("Bury", "Manchester"), link("Manchester", "Warrington")]
    at(cli, tiles=tiles, links=links, distant_deck=[1])
    question = cli.json("brass sell bury distant", code=3)["question"]
    assert question["choices"] == ["done", "Warrington Warrington", "Warrington distant"]
    cli("brass next warr warr", code=3)
    assert all(t["flipped"] for t in cli.position("brass")["tiles"])
    assert player(cli)["income_space"] == 10 + (5 + 3) + 4  # the Mautoma's port pays nobody


def test_equally_near_mines_are_the_players_choice(cli):
    mines = [
        tile("Bury", "automa", "coal", 2, cubes=1),
        tile("Manchester", "player", "coal", 2, cubes=1),
    ]
    at(cli, tiles=mines, links=[link("Bolton", "Bury"), link("Bolton", "Manchester")])
    assert cli.json("brass build iron bolton", code=3)["question"]["choices"] == ["1", "2"]
    assert cli.refusal("brass pass") == "question-open"
    cli("brass next 2", code=3)
    assert player(cli)["income_space"] == 17


def test_no_question_when_every_cube_goes_anyway(cli):
    at(
        cli,
        tiles=[
            tile("Bolton", "automa", "iron", 2, cubes=1),
            tile("Preston", "player", "iron", 1, cubes=1),
        ],
    )
    cli("brass develop cotton cotton", code=0)
    assert (player(cli)["money"], player(cli)["income_space"]) == (30, 13)


def test_overbuilding_ones_own_tile_loses_its_cubes(cli):
    at(cli, tiles=[tile("Wigan", "player", "coal", 1, cubes=2)], player=SECOND_LEVEL)
    cli("brass build coal wigan")
    assert cli.position("brass")["tiles"] == [
        tile("Wigan", "player", "coal", 2, cubes=3, flipped=False, slot=1)
    ]


def test_the_mautomas_mine_is_overbuilt_only_with_no_coal_anywhere(cli):
    mine = tile("Wigan", "automa", "coal", 1, flipped=True)
    at(cli, tiles=[mine], player=SECOND_LEVEL, coal_market=1)
    assert cli.refusal("brass build coal wigan over") == "no-overbuild"
    at(cli, tiles=[mine], player=SECOND_LEVEL, coal_market=0)
    cli("brass build coal wigan over")
    assert [t["owner"] for t in cli.position("brass")["tiles"]] == ["player"]


def test_a_slot_that_shows_only_the_industry_is_used_first(cli):
    at(cli)
    cli("brass build port preston")
    assert cli.position("brass")["tiles"][0]["slot"] == 3


@pytest.mark.parametrize(
    ("position", "action", "code"),
    [
        ({"tiles": [PORT]}, "link liverpool birkenhead", "no-such-line"),
        ({"tiles": [PORT]}, "link liverpool warrington", "line-of-other-era"),
        ({"tiles": [PORT]}, "link bolton bury", "outside-network"),
        ({"tiles": [PORT]}, "link liverpool wigan preston", "one-canal"),
        ({"tiles": [PORT]}, "build port liverpool", "one-per-town"),
        ({"links": [link("Bolton", "Bury")]}, "link bury bolton", "line-taken"),
        (
            {"era": "rail", "tiles": [tile("Bury", "player", "cotton", 2)]},
            "link bury bolton",
            "no-coal-for-rail",
        ),
        ({}, "build shipyard liverpool", "develop-first"),
        ({"era": "rail"}, "build cotton bury", "develop-first"),
        ({"player": SECOND_LEVEL}, "build cotton bury", "no-coal"),
        ({}, "build port bury", "no-such-slot"),
        ({"player": {"money": 11}}, "build cotton bury", "too-dear"),
        (
            {
                "player": {"money": 4},
                "iron_market": 0,
                "tiles": [tile("Bolton", "automa", "coal", 2, cubes=1)],
            },
            "build iron bolton",
            "too-dear",
        ),
        ({"round": 1}, "build cotton bury double", "double-needs-two-actions"),
        ({}, "sell bury distant", "no-mill"),
        ({"tiles": [MILL]}, "sell warrington distant", "no-market-access"),
        ({"tiles": [MILL, PORT]}, "sell warrington liverpool", "not-connected"),
        ({"player": {"income_space": 1}}, "loan 20", "income-floor"),
        ({}, "loan 15", "loan-amount"),
        ({}, "build cotton manchestr", "misspelt"),
        ({}, "build cotton bur", "ambiguous"),
        ({"to_move": "automa"}, "pass", "not-your-turn"),
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(cli, position, action, code):
    at(cli, **position)
    assert cli.refusal(f"brass {action}") == code


@pytest.mark.parametrize(
    "typed",
    [
        "build port ellesmere port",
        "BUILD Ellesmere",
        "costruisci porto a ell",
        "b  port,  in Ellesmere-Port",
    ],
)
def test_an_action_is_taken_as_people_type_it(cli, typed):
    at(cli)
    assert cli.json("brass next", typed)["events"][0]["words"].startswith("build ")
    assert cli.position("brass")["tiles"][0]["town"] == "Ellesmere Port"


def test_every_listed_action_is_accepted(cli):
    at(cli, era="rail", tiles=[MILL, PORT], links=[link("Liverpool", "Warrington")])
    legal = cli.json("brass next --legal")["legal"]
    assert {"sell Warrington Liverpool", "link Liverpool Wigan, Bolton Wigan"} & set(legal)
    for action in legal:
        cli("brass next", action, code=3)
        cli("brass undo")


def test_a_shortfall_costs_tiles_at_half_price(cli):
    tiles = [tile("Bury", "player", "cotton", 1), PORT]  # worth £6 and £3
    at(cli, phase="round-end", tiles=tiles, player={"money": 1, "income_space": 6})
    assert cli.json("brass next", code=3)["question"]["id"] == "which-to-give-up"
    cli("brass next 1")
    assert (player(cli)["money"], len(cli.position("brass")["tiles"])) == (1 + 6 - 4, 1)


@pytest.mark.parametrize(("points", "left"), [(9, 2), (3, 0)])
def test_what_is_still_unpaid_costs_points(cli, points, left):
    at(
        cli,
        phase="round-end",
        tiles=[PORT],
        player={"money": 0, "income_space": 0, "points": points},
    )
    cli("brass next", code=0)
    assert (player(cli)["points"], player(cli)["money"]) == (left, 0)


def test_a_dealt_hand_is_enforced(cli):
    at(cli, tiles=[PORT], player={"hand": ["Wigan", "coal", "coal", "Oldham"]})
    assert cli.refusal("brass build coal bolton") == "no-card"  # Bolton is outside the network
    assert cli.refusal("brass build coal wigan with oldham") == "wrong-card"
    assert cli.refusal("brass pass with bury") == "not-in-hand"
    cli("brass build coal bolton double with coal coal")
    assert cli.json("brass board")["to_move"] == "automa"
    assert len(player(cli)["hand"]) == 8


def test_a_dealt_hand_asks_for_the_card_only_if_there_is_a_choice(cli):
    at(cli, player={"hand": ["Wigan", "coal", "Oldham"]})
    assert cli.json("brass build coal wigan", code=3)["question"]["choices"] == ["Wigan", "coal"]
    cli("brass undo")
    cli("brass build cotton oldham", code=0)


def test_the_eras_deal_19_and_20_cards(cli):
    cli.new("brass", "--hand", "dealt")
    cli.play("brass")
    shuffles = [
        e for e in of_type(cli.events("brass"), "pile_shuffled") if e["pile"] == "player-deck"
    ]
    assert [len(event["cards"]) for event in shuffles] == [19, 20]
    assert len(of_type(cli.events("brass"), "card_spent")) == 39
