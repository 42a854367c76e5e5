"""The Mautoma's turn. Every expected value is worked by hand from the rulebook and the rulings."""

import pytest

from tests.harness import cases, of_type, part_of, tiletum_at

CONTRACTS = ["contract:4", "contract:9", "contract:2", "contract:9", "contract:2"]
EIGHT_HOUSES = ["Arles", "Genova", "Lyon", "Paris", "Praha", "Tiletum", "Verona", "Wien"]
FULL = {"type": "king", "floors": [1]}


def after_turn(cli, expected, *options, **position):
    cli.start_at("tiletum", tiletum_at(**position), *options)
    cli("tiletum next")
    return part_of(cli.position("tiletum"), expected)


@pytest.mark.parametrize("case", cases("tiletum")["case"], ids=lambda case: case["name"])
def test_worked_case(cli, case):
    assert after_turn(cli, case["expect"], **case["position"]) == case["expect"]


MORE_CASES = {
    "no second pillar at a cathedral; of Bordeaux and Lyon, the first is shut": (
        {
            "action_deck": [1],
            "wheel_tiles": {"architect": "other"},
            "automa": {"architect": "Paris", "pillars": ["Paris"]},
            "cathedrals": {
                "Bordeaux": {"unavailable": True},
                "Lyon": {"tiles": [7], "cost_points": 2},
            },
        },
        {"automa": {"pillars": ["Lyon", "Paris"], "cathedrals": [7], "points": 20}},
    ),
    "a cathedral with no tile takes the pillar for nothing": (
        {
            "action_deck": [1],
            "wheel_tiles": {"architect": "other"},
            "cathedrals": {"Paris": {"tiles": [], "cost_points": 5}},
        },
        {"automa": {"pillars": ["Paris"], "cathedrals": [], "points": 11}},
    ),
    "a house scores its space": (
        {"action_deck": [2], "automa": {"merchant": "Venezia"}},
        {"automa": {"points": 14}},
    ),
    "with no house left the merchant stays and takes its tiles": (
        {
            "action_deck": [2],
            "town_tiles": {"Brugge": ["other"]},
            "automa": {"houses": EIGHT_HOUSES},
        },
        {"town_tiles": {}, "automa": {"merchant": "Tiletum", "points": 11}},
    ),
    "with no house and no tile, on clockwise to the king": (
        {"action_deck": [2], "automa": {"houses": EIGHT_HOUSES}},
        {"dice": [1, 2, 3, 3, 5, 6, 6], "automa": {"king": 5}},
    ),
    "a second red crest from the wheel is a plain tile": (
        {"action_deck": [1], "wheel_tiles": {"king": "crest:red"}, "automa": {"crests": ["red"]}},
        {"automa": {"crests": ["red"], "points": 11}},
    ),
    "ties go to the rightmost, and the display slides right": (
        {
            "action_deck": [1],
            "wheel_tiles": {"contract": "other"},
            "contracts": CONTRACTS,
            "contract_pile": ["contract:5", "contract:6"],
        },
        {
            "contracts": ["contract:6", "contract:5", *CONTRACTS[:3]],
            "automa": {"contracts": [9, 2]},
        },
    ),
    "with five contracts it takes one more": (
        {
            "action_deck": [1],
            "wheel_tiles": {"contract": "other"},
            "contracts": CONTRACTS,
            "automa": {"contracts": [1] * 5},
        },
        {"automa": {"contracts": [1, 1, 1, 1, 1, 9], "points": 26}},  # 10 + 1 + (9 + 6)
    ),
    "easy: tiles, crests and markers give nothing": (
        {
            "difficulty": "easy",
            "action_deck": [1],
            "wheel_tiles": {"king": "crest:red"},
            "automa": {"buildings": [{}, {}, {}, {}, FULL]},
        },
        {"automa": {"points": 10, "buildings": [{}, {}, {}, {}, FULL | {"crest": "red"}]}},
    ),
    "the upper-floors exception ends with its fair": (
        {
            "round": 2,
            "action_deck": [1],
            "wheel_tiles": {"character": "other"},
            "characters": ["king"] * 5,
            "character_pile": ["king"],
            "fairs": [
                {"town": "Tiletum", "tile": "upper-floors"},
                *cases("tiletum")["base"]["fairs"][1:],
            ],
        },
        {
            "automa": {"points": 12, "buildings": [{}, {}, {}, {}, FULL]}
        },  # no room for a second king
    ),
    "a disc that arrives goes on top": (
        {"action_deck": [3], "player": {"king": 5}},
        {"king_order": ["player", "automa"]},
    ),
    "a disc at the top keeps its place": (
        {"action_deck": [3], "automa": {"king": 15}, "player": {"king": 15}},
        {"king_order": ["automa", "player"], "automa": {"points": 15}},
    ),
    "corruption comes first; at the low end the lowest disc lies below": (
        {
            "action_deck": [2],
            "corruption_flipped": False,
            "corruption_deck": [2],
            "automa": {"king": -8},
            "player": {"king": -9},
        },
        {"king_order": ["player", "automa"], "automa": {"king": -10}, "player": {"king": -10}},
    ),
    "two automas read two sections of one card": (
        {
            "order": ["automa", "automa2", "player"],
            "action_deck": [1, 2],
            "wheel_tiles": {"king": "other"},
        },
        {
            "action_discards": [1],
            "dice": [1, 2, 3, 5, 6, 6],
            "automa": {"king": 5, "points": 11},
            "automa2": {"houses": ["Antwerpen", "Tiletum"], "points": 10},
        },
    ),
    "three automas: the third section, and a die from the nearest sector": (
        {
            "order": ["automa", "automa2", "automa3", "player"],
            "action_deck": [1],
            "town_deck": ["Lyon"],
            "wheel_tiles": {"king": "other"},
        },
        {
            "dice": [1, 2, 5, 6, 6],
            "king_order": ["automa", "automa3", "automa2", "player"],
            "automa3": {"architect": "Lyon", "king": 5},
        },
    ),
    "three players have one more house space": (
        {
            "order": ["automa", "player", "automa2"],
            "action_deck": [2],
            "player": {"houses": ["Antwerpen", "Tiletum"]},
        },
        {"automa": {"houses": ["Antwerpen", "Tiletum"]}},
    ),
}


@pytest.mark.parametrize("name", MORE_CASES)
def test_more_cases(cli, name):
    position, expected = MORE_CASES[name]
    assert after_turn(cli, expected, **position) == expected


@pytest.mark.parametrize(
    ("pillars", "action"), [([], "architect"), (["Lyon", "Paris"], "merchant")]
)
def test_a_fair_card_with_two_actions(cli, pillars, action):
    fairs = [{"town": "Tiletum", "tile": "houses-pillars"}, *cases("tiletum")["base"]["fairs"][1:]]
    cli.start_at("tiletum", tiletum_at(action_deck=[2], fairs=fairs, automa={"pillars": pillars}))
    assert of_type(cli.json("tiletum next")["events"], "die_taken")[0]["action"] == action


def test_the_town_pile_is_reshuffled_only_when_empty(cli):
    towns = ["Bordeaux", "Frankfurt", "Hamburg", "London", "Lyon", "Praha", "Strasbourg", "Venezia"]
    for left, discards in ((1, 8), (0, 1)):
        cli.start_at("tiletum", tiletum_at(action_deck=[3], town_discards=towns[left:]))
        assert ("town tiles are shuffled" in cli("tiletum next").out) == (not left)
        assert len(cli.position("tiletum")["town_discards"]) == discards


def test_why_shows_each_ladder_with_its_source(cli):
    case = cases("tiletum")["case"][2]
    after_turn(cli, {}, **case["position"])
    why = cli("tiletum why").out
    assert "A to Z [Regole generali per gli spareggi]: drops Lyon (2)" in why
    assert "It wants sector 2, architect: the tile with most AP [Criterio 1, T3]" in why


def test_odds_count_the_cards_that_are_left_not_their_order(cli):
    for deck in ([1, 2, 3], [3, 2, 1]):
        cli.start_at(
            "tiletum",
            tiletum_at(action_deck=deck, action_discards=[4, 5], wheel_tiles={"king": "other"}),
        )
        odds = [
            (o["sector"], o["action"], o["probability"]) for o in cli.json("tiletum odds")["odds"]
        ]
        assert odds == [(4, "king", 2 / 3), (3, "merchant", 1 / 3)]
