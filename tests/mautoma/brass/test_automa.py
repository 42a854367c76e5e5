"""The Mautoma's turn. Every expected value is worked by hand from the rulebook and the rulings."""

import pytest

from tests.harness import cases, link, of_type, part_of, tile


def pieces(items):
    defaults = {"cubes": 0, "flipped": False}
    whole = (i if "ends" in i else defaults | i for i in items)
    return sorted(str(sorted((k, v) for k, v in i.items() if k != "slot")) for i in whole)


def turn(cli, *options, **position):
    cli.start_at("brass", {"to_move": "automa", "round": 3} | position, *options)
    events = cli.json("brass next", code=0)["events"]
    return cli.position("brass"), events


def new_links(events):
    return [(event["start"], event["end"]) for event in of_type(events, "link_placed")]


@pytest.mark.parametrize(
    "case", [*cases("brass")["case"], *cases("brass-author")["case"]], ids=lambda case: case["name"]
)
def test_worked_case(cli, case):
    position, _ = turn(cli, *case.get("options", ()), **case["position"])
    expected = dict(case["expect"])
    for key in ("tiles", "links"):
        assert pieces(position[key]) == pieces(expected.pop(key))
    assert part_of(position, expected) == expected


@pytest.mark.parametrize(
    ("works", "giver"),
    [
        ([("Bolton", "player", 4), ("Preston", "automa", 3)], "Preston"),  # its own first
        ([("Bolton", "automa", 4), ("Preston", "automa", 3)], "Preston"),  # of its own, fewest
        ([("Bolton", "player", 3), ("Preston", "player", 4)], "Preston"),  # of yours, most
        ([("Preston", "automa", 3), ("Bolton", "automa", 3)], "Bolton"),  # A to Z
    ],
)
def test_which_works_gives_the_first_cube(cli, works, giver):
    tiles = [tile(town, owner, "iron", 2, cubes=cubes) for town, owner, cubes in works]
    _, events = turn(cli, round=1, automa_deck=[18], tiles=tiles)
    assert of_type(events, "cube_taken")[0]["source"]["town"] == giver


def test_the_nearest_mine_beats_its_own(cli):
    mines = [
        tile("Bury", "player", "coal", 2, cubes=3),
        tile("Oldham", "automa", "coal", 2, cubes=3),
    ]
    links = [link("Bolton", "Bury"), link("Bolton", "Manchester"), link("Manchester", "Oldham")]
    mat = {"mat": {"cotton": [0, 2, 3, 3]}}
    _, events = turn(cli, automa_deck=[8, 2], tiles=mines, links=links, automa=mat)
    assert of_type(events, "cube_taken")[0]["source"]["town"] == "Bury"


def test_its_own_network_outranks_buildings(cli):
    tiles = [tile("Warrington", "automa", "port", 1), tile("Liverpool", "player", "port", 1)]
    _, events = turn(cli, automa_deck=[18, 9], tiles=tiles)
    assert new_links(events) == [("Wigan", "Warrington")]


def test_a_rail_that_burns_its_own_coal_outranks_clockwise(cli):
    # From Bolton, Bury comes before Wigan clockwise. Each shows two buildings and
    # no free slot, and each is outside its network. Wigan's rail reaches its mine in Warrington.
    tiles = [
        tile("Bolton", "automa", "cotton", 2, flipped=True),
        tile("Bolton", "player", "cotton", 2, flipped=True),
        tile("Bury", "player", "coal", 2, cubes=3),
        tile("Bury", "player", "cotton", 2, flipped=True),
        *[tile("Wigan", "player", "coal", 3, flipped=True)] * 2,
        tile("Warrington", "automa", "coal", 2, cubes=3),
    ]
    links = [link("Warrington", "Wigan")]
    _, events = turn(cli, era="rail", automa_deck=[8, 2], tiles=tiles, links=links)
    assert new_links(events)[0] == ("Bolton", "Wigan")
    assert "burns its own coal [§7.2]: drops Bolton–Bury" in cli("brass why").out


def test_a_mine_with_no_free_line_is_one_action(cli):
    taken = [link("Wigan", town) for town in ("Blackburn", "Liverpool", "Preston", "Warrington")]
    position, _ = turn(cli, automa_deck=[18, 2], links=taken)
    assert position["automa"]["points"] == 5  # the back: no mill, iron too dear, no link, PASS


def test_the_bracketed_rail_needs_two_cubes(cli):
    for cubes, built in ((1, []), (2, ["Bolton"])):
        mine = tile("Wigan", "automa", "coal", 2, cubes=cubes)
        _, events = turn(cli, era="rail", automa_deck=[8, 34, 2], tiles=[mine])
        mills = [
            e["tile"] for e in of_type(events, "tile_built") if e["tile"]["industry"] == "cotton"
        ]
        assert [mill["town"] for mill in mills] == built


def test_links_in_several_places_go_by_buildings_at_both_ends(cli):
    # Either link pairs a mill with a port. Fleetwood-Preston has 3 buildings, the other 2.
    tiles = [
        tile("Preston", "automa", "cotton", 1),
        tile("Preston", "player", "port", 1),
        tile("Fleetwood", "automa", "port", 1),
        tile("Warrington", "automa", "cotton", 1),
        tile("Ellesmere Port", "automa", "port", 2),
    ]
    _, events = turn(cli, automa_deck=[22, 2], tiles=tiles)
    assert new_links(events) == [("Fleetwood", "Preston")]


def test_of_equal_mills_it_flips_the_one_with_the_better_links(cli):
    tiles = [
        tile("Blackburn", "automa", "cotton", 2),
        tile("Warrington", "automa", "cotton", 2),
    ]
    links = [
        link("Liverpool", "Wigan"),
        link("Blackburn", "Wigan"),
        link("Warrington", "Wigan", "automa"),
    ]
    _, events = turn(cli, automa_deck=[34, 2], tiles=tiles, links=links)
    assert [sale["mill"]["town"] for sale in of_type(events, "cotton_sold")] == ["Warrington"]


def test_a_tile_of_the_other_era_blocks_its_stack(cli):
    _, events = turn(cli, automa_deck=[37, 2], automa={"mat": {"shipyard": [0, 0, 2]}})
    assert of_type(events, "slot_skipped")[0]["reason"] == "wrong-era"
    assert of_type(events, "tile_built")[0]["tile"]["industry"] == "port"
    assert "its lowest tile cannot be built in this era [B1, B6]" in " ".join(
        cli("brass why").out.split()
    )


def test_with_no_valid_card_the_turn_is_one_slot_of_the_back(cli):
    empty = {name: [0] * 4 for name in ("cotton", "port", "iron", "coal")} | {"shipyard": [0] * 3}
    position, events = turn(cli, automa={"mat": empty}, iron_market=0)
    assert len(of_type(events, "card_drawn")) == 22
    assert (position["automa"]["points"], len(position["automa_deck"])) == (5, 22)


CANAL_DECK = [2, 4, 6, 8, 9, 10, 12, 13, 15, 16, 18, 19, 22, 26, 28, 30, 34, 37, 38, 39, 40, 42]


@pytest.mark.parametrize("left", [[34], []])
def test_an_empty_deck_is_reshuffled_and_says_so(cli, left):
    gone = [card for card in CANAL_DECK if card not in left]
    position, events = turn(cli, automa_deck=left, automa_discards=gone)
    assert "deck is reshuffled" in cli("brass log").out
    assert position["automa_discards"] == [event["card"] for event in of_type(events, "card_drawn")]
    assert sorted(position["automa_deck"] + position["automa_discards"]) == CANAL_DECK


def test_printed_cards_are_asked_for_once_each(cli):
    cli.start_at("brass", {"to_move": "automa", "round": 3}, "--cards", "table")
    assert cli.json("brass next")["question"]["id"] == "card"
    assert "It could be 2, 4, 6" in cli("brass next 1", code=1).err  # a rail-era card
    reply = cli.json("brass next 34")
    assert reply["question"]["id"] == "top-card"
    assert of_type(reply["pending"], "tile_built")
    assert cli.refusal("brass next 34") == "not-in-pile"
    cli("brass next 18")
    events = cli.json("brass next --answer pass --answer pass", code=0)["events"]
    assert of_type(events, "card_drawn") == [{"type": "brass.card_drawn", "card": 18}]


@pytest.mark.parametrize(("yours", "verdict"), [(16, "loss"), (17, "draw"), (18, "win")])
def test_the_verdict_agrees_with_the_score(cli, yours, verdict):
    player = {"points": yours, "money": 39, "income_space": 30}  # 3 points, and no last income
    position = {"era": "rail", "round": 10, "phase": "round-end", "automa": {"points": 20}}
    cli.start_at("brass", position | {"player": player})
    assert cli.json("brass next")["over"]
    score = cli.json("brass score")
    assert (score["scores"], score["verdict"]) == ({"player": yours + 3, "automa": 20}, verdict)


def test_the_change_of_era_clears_the_mat_and_the_distant_market(cli):
    cli.start_at(
        "brass", {"round": 10, "phase": "round-end", "distant_marker": 5, "coal_market": 2}
    )
    cli("brass next")
    position = cli.position("brass")
    assert position["automa"]["mat"]["cotton"] == [0, 2, 3, 3]
    assert position["automa"]["mat"]["shipyard"] == [0, 0, 2]
    assert position["player"]["mat"]["cotton"] == [3, 3, 3, 3]
    assert (position["distant_marker"], position["coal_market"]) == (0, 2)
    assert position["automa_layers"] == [10, 3, 19]
