"""Whole games through the real commands."""

import os

import pytest
from freezegun import freeze_time

from mautoma.engine.chance import Chance
from tests.harness import GAMES, ROOT, of_type


def any_legal_action(cli):
    chance = Chance("test")

    def answer(reply):
        question = reply["question"]
        is_action = question["id"] == "action"
        return chance.pick(
            cli.json("brass next --legal")["legal"] if is_action else question["choices"]
        )

    return answer


@pytest.mark.parametrize("hand", ["table", "dealt"])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("board", ["standard", "reduced"])
def test_brass(cli, board, difficulty, hand):
    cli.new(
        "brass",
        "--map",
        board,
        "--difficulty",
        difficulty,
        "--hand",
        hand,
        seed=board + difficulty + hand,
    )
    assert cli.play("brass", answer=any_legal_action(cli))["over"]
    turns = [step for step in cli.save("brass").steps if step.kind == "automa"]
    assert len(turns) == 20
    assert not any(step.answers for step in turns)
    cli("brass replay --verify")


@pytest.mark.parametrize("automas", [1, 2, 3])
def test_tiletum_with_the_practice_box_asks_only_for_the_players_turns(cli, automas):
    cli.new("tiletum", "--automas", automas)
    assert cli.play("tiletum")["over"]
    events = cli.events("tiletum")
    assert [event["question"] for event in of_type(events, "answered")] == ["report"] * 12 + [
        "final-score"
    ]
    assert len(of_type(events, "die_taken")) == 12 * (automas + 1)
    assert not (cli.saves / "box.toml").exists()


@pytest.mark.parametrize(
    "options",
    [
        "brass --cards table --hand dealt",
        "tiletum --cards table --dice table --automas 3",
        "tiletum",
    ],
)
def test_answering_every_question_with_its_example_ends_the_game(cli, options):
    game, _, rest = options.partition(" ")
    cli(f"{game} new --seed 8 {rest}")
    reply = cli.play(game)
    assert (reply["over"], reply["to_move"], reply["question"]) == (True, None, None)
    assert cli.refusal(f"{game} next 1") == "game-over"
    cli(f"{game} replay --verify")


@pytest.mark.parametrize("game", GAMES)
def test_two_dates_give_equal_events_and_different_times(cli, elsewhere, game):
    for machine, day in ((cli, "2026-01-01"), (elsewhere, "2031-07-15")):
        with freeze_time(day):
            machine.new(game)
            machine.play(game, 8)
        assert {row.at for row in machine.save(game).rows} == {f"{day}T00:00:00+00:00"}
    assert cli.events(game) == elsewhere.events(game)


@pytest.mark.parametrize("game", GAMES)
def test_one_seed_gives_one_game_in_any_process(cli, elsewhere, game):
    simulated = []
    for machine, hash_seed in ((cli, "1"), (elsewhere, "2")):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        simulated.append(machine.process(f"{game} simulate --games 3 --seed 5", env=env).stdout)
        machine.process(f"{game} new --seed 5" + " --box practice" * (game == "tiletum"), env=env)
        machine.process(f"{game} next" + " --answer pass" * 9 * (game == "brass"), env=env)
    assert simulated[0] == simulated[1] != b""
    assert cli.events(game) == elsewhere.events(game)
    assert of_type(cli.events(game), "card_drawn")


def test_two_games_without_a_seed_differ(cli):
    first, second = (cli.json("brass new --peek") for _ in range(2))
    assert first["seed"] != second["seed"]
    assert first["events"][1:] != second["events"][1:]


@pytest.mark.parametrize(
    "path", sorted((ROOT / "saves" / "examples").iterdir()), ids=lambda p: p.name
)
def test_each_example_imports_verifies_and_scores(cli, path):
    game = cli.json("import", path)["game"]
    cli(f"{game} replay --verify")
    score = cli.json(f"{game} score")
    assert score["over"]
    assert score["scores"] == {
        seat: sum(parts.values()) for seat, parts in score["breakdown"].items()
    }
