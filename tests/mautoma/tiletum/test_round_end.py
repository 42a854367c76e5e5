"""The king phase, the fairs, the clean-up and final scoring, worked by hand."""

import pytest

from tests.harness import of_type, tiletum_at

RICH = {
    "houses": ["Lyon", "Paris", "Tiletum"],
    "pillars": ["Lyon", "Paris"],
    "contracts": [1, 2, 3, 4],
    "crests": ["blue", "green", "red"],
    "cathedrals": [7],
    "buildings": [
        {"type": "king", "floors": [1, 2, 3]},
        {"type": "merchant", "floors": [2]},
        {},
        {"type": "contract", "floors": [1], "crest": "red"},
        {"type": "architect", "floors": [1], "crest": "blue"},
    ],
    "king": -2,
}


def end_round(cli, *options, **position):
    cli.start_at(
        "tiletum", tiletum_at(**{"phase": "round-end", "king_tile": "none"} | position), *options
    )
    return cli.json("tiletum next --until 2")["events"]


def points(events, *reasons):
    return [
        (e["seat"], e["points"]) for e in of_type(events, "points_scored") if e["reason"] in reasons
    ]


def second_fair(tile, town="Lyon"):
    fairs = tiletum_at()["fairs"]
    return {"round": 2, "fairs": [fairs[0], {"town": town, "tile": tile}, *fairs[2:]]}


@pytest.mark.parametrize(
    ("tile", "expected"),
    [  # the second slot adds 2
        ("houses", 4 * 3),
        ("pillars", 4 * 2),
        ("houses-pillars", 8 * 2),
        ("contracts", 5 * 4),
        ("crests", 5 * 3),  # green is under no building, and counts
        ("cathedrals", 6 * 1),
        ("contracts-crests", 8 * 3),
        ("contracts-cathedrals", 7 * 1),
        ("upper-floors", 5 * 3),
        ("buildings", 7 * 4),  # three, and the sixth
        ("king", 3 + 2 - 2),  # before the disc returns to 0
    ],
)
def test_each_fair(cli, tile, expected):
    events = end_round(cli, automa=RICH, **second_fair(tile))
    assert points(events, "fairs", "king-fair") == [("automa", expected)]


@pytest.mark.parametrize(("merchant", "expected"), [("Praha", [("automa", 12)]), ("Lyon", [])])
def test_a_fair_needs_a_house_or_the_merchant(cli, merchant, expected):
    automa = RICH | {"merchant": merchant, "architect": "Praha"}
    assert (
        points(end_round(cli, automa=automa, **second_fair("houses", "Praha")), "fairs") == expected
    )


def test_the_king_phase_with_stacked_discs(cli):
    events = end_round(
        cli,
        order=["player", "automa", "automa2", "automa3"],
        king_order=["automa2", "player", "automa3", "automa"],
        king_tile="contract:3",
        player={"king": 4},
        automa={"king": -3, "points": 2},
        automa2={"king": 4},
        automa3={"king": -1},
    )
    assert points(events, "contracts") == [("automa2", 4)]
    assert points(events, "king-track") == [("automa", -2), ("automa2", 4), ("automa3", -1)]
    position = cli.position("tiletum")
    assert position["order"] == position["king_order"] == ["automa2", "player", "automa3", "automa"]
    assert [position[seat]["king"] for seat in position["order"]] == [4, 4, 0, 0]


@pytest.mark.parametrize(("round_number", "has_king_tile"), [(2, True), (3, False)])
def test_the_clean_up(cli, round_number, has_king_tile):
    end_round(
        cli, round=round_number, wheel_tiles={"joker": "crest:pink"}, action_discards=[1, 2, 3]
    )
    position = cli.position("tiletum")
    assert position["wheel"] == ["architect", "merchant", "king", "character", "joker", "contract"]
    assert (len(position["wheel_tiles"]), position["wheel_tiles"]["joker"]) == (6, "crest:pink")
    assert (position["king_tile"] != "none") == has_king_tile
    assert (position["town_tiles"], sorted(position["action_deck"])) == ({}, [1, 2, 3, 4, 5])


@pytest.mark.parametrize(("yours", "verdict"), [(29, "loss"), (30, "tie"), (31, "win")])
def test_final_scoring_and_the_verdict(cli, yours, verdict):
    # 10, the prize 4, its space 5, no fair, 3 × 2, and green completes a third building.
    end_round(cli, round=4, automa=RICH | {"king": 5})
    assert cli.json("tiletum score")["scores"] == {"player": None, "automa": 10 + 4 + 5 + 6 + 5}
    assert cli.json(f"tiletum next {yours}")["over"]
    assert cli.json("tiletum score")["verdict"] == verdict


def test_the_player_must_beat_the_best_automa(cli):
    position = tiletum_at(
        phase="final-score", order=["player", "automa", "automa2"], automa2={"points": 90}
    )
    cli.start_at("tiletum", position)
    cli("tiletum next 50")
    assert cli.json("tiletum score")["verdict"] == "loss"


BANDS = {
    "loss": [199],
    "minor": [200, 201, 214],
    "regular": [215, 216, 229],
    "great": [230, 231, 249],
    "legendary": [250, 251],
}


@pytest.mark.parametrize(("yours", "verdict"), [(n, band) for band in BANDS for n in BANDS[band]])
def test_beat_your_score(cli, yours, verdict):
    end_round(cli, "--beat-your-score", round=4)
    cli(f"tiletum next {yours}")
    score = cli.json("tiletum score")
    assert (score["scores"], score["verdict"]) == ({"player": yours, "automa": None}, verdict)


@pytest.mark.parametrize(("automas", "dice"), [(1, 8), (2, 11), (3, 14)])
def test_the_dice_of_a_round(cli, automas, dice):
    cli.new("tiletum", "--automas", automas)
    cli("tiletum next --until 2")
    colours = cli.position("tiletum")["dice_colours"]
    assert len(colours) == dice
    assert max(map(colours.count, colours)) <= automas + 1
