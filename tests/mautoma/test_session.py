"""The library: what a Python caller can do, and every guard that stands in the way."""

import pickle
import subprocess
import sys

import pytest

import mautoma
from mautoma import Ambiguous, Illegal, Refused, Saves, Session, Unreadable
from scripts.whole_games import play_out
from tests.harness import GAMES, ROOT


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path / "saves")


def brass(**position):
    return Session.in_memory("brass", seed=1, position={"round": 2} | position)


def said(played):
    return [event.words for event in played.events if event.type_name() == "game.answered"]


def test_the_public_names():
    assert set(mautoma.__all__) >= {
        *("Saves", "Session", "View", "Question", "__version__"),
        *("Refused", "Unreadable", "Illegal", "Ambiguous"),
    }
    assert all(hasattr(mautoma, name) for name in mautoma.__all__)


def test_the_library_loads_no_terminal_library():
    code = (
        "import sys, mautoma; mautoma.Session.in_memory('brass').next('pass');"
        "print(*{'typer', 'rich', 'prompt_toolkit', 'starlette', 'cli'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, cwd=ROOT)
    assert done.stdout.strip() == b""


@pytest.mark.parametrize("title", GAMES)
def test_examples_end_a_game_and_the_command_sees_the_same_one(cli, saves, title):
    game = saves.new(title, seed="7")
    while not game.over:
        game.next(game.question.example if game.question else None)
    assert game.question is None
    assert cli.json(f"{title} score")["scores"] == game.scores
    assert game.verify() is None


def test_a_game_played_from_python_keeps_the_box_file(saves):
    game = saves.new("tiletum", seed=1)
    while not game.over:
        game.next(game.question.example if game.question else None)
    assert saves.box().facts.corruption_tokens == (0, 1, 2, 0, 1, 2)
    assert (saves.path / "box.toml").exists()


def test_a_box_correction_reaches_the_file_and_the_open_game(saves):
    game = saves.new("tiletum", seed=1)
    saves.box(game=game).correct("fair-slots 1 2 3 4")
    assert game.state.box.fair_slots == saves.box().facts.fair_slots == (1, 2, 3, 4)


@pytest.mark.parametrize(
    ("answer", "kind", "code"),
    [
        ("build cotton atlantis", Unreadable, "unknown-word"),
        ("build cotton bur", Ambiguous, "ambiguous"),
        ("loan 25", Illegal, "loan-amount"),
        ("-", Unreadable, "no-default"),
    ],
)
def test_an_answer_fails_in_one_of_three_ways_and_changes_nothing(answer, kind, code):
    game = brass()
    head = game.head
    with pytest.raises(kind) as raised:
        game.next(answer)
    assert (raised.value.code, raised.value.question.id, game.head) == (code, "action", head)


def test_the_example_for_a_misspelt_word_is_the_line_that_was_meant():
    with pytest.raises(Unreadable) as raised:
        brass().next("build a coal mine in Wigam")
    assert raised.value.example == "build coal Wigan"


def test_a_refusal_has_its_facts_and_prints_readably():
    with pytest.raises(Refused) as raised:
        brass(player={"money": 3}).next("build cotton manchester")
    assert raised.value.facts == {"cost": 12, "money": 3}
    assert str(raised.value).startswith("too dear (cost: 12, money: 3)")
    assert pickle.loads(pickle.dumps(Refused(raised.value.code, cost=12))).facts == {"cost": 12}


@pytest.mark.parametrize(
    ("title", "options", "code"),
    [
        ("chess", {}, "no-such-game"),
        ("brass", {"difficulty": "hrad"}, "bad-choice"),
        ("brass", {"dificulty": "hard"}, "unknown-key"),
        ("tiletum", {"automas": 4}, "bad-choice"),
        ("brass", {"difficulty": "easy", "position": {"difficulty": "hard"}}, "option-conflict"),
    ],
)
def test_bad_options_start_nothing(saves, title, options, code):
    with pytest.raises(Refused) as raised:
        saves.new(title, **options)
    assert (raised.value.code, saves.names()) == (code, [])


def test_a_stale_session_is_refused_until_it_looks_again(saves):
    first = saves.new("brass", position={"round": 2})
    second = saves.open(first.name)
    first.next("loan 10")
    with pytest.raises(Refused) as raised:
        second.next("loan 30")
    assert raised.value.code == "save-moved"
    second.refresh()
    assert said(second.next("loan 30")) == ["loan 30"]


def test_an_answer_does_not_fall_on_a_question_that_was_never_seen():
    game = Session.in_memory("tiletum", seed=1, ask="facts")
    with pytest.raises(Refused) as raised:
        game.next("4")
    assert raised.value.code == "not-asked-yet"


def test_a_preview_writes_nothing_and_stops_before_a_draw():
    game = Session.in_memory("brass", seed=1, hand="dealt")
    head, card = game.head, game.state.hand[0]
    preview = game.preview(f"loan 30 with {card}")
    assert (game.head, preview.stops_at_draw, preview.step.after.money) == (head, True, 60)
    assert len(preview.step.after.hand) == 7


def test_history_can_be_walked_and_any_step_looked_at():
    game = brass()
    game.next("loan 10")
    game.branch("richer", at=1)
    game.next("loan 30")
    assert [game.at(step).position()["player"]["money"] for step in (1, 2)] == [30, 60]
    assert game.switch("main").new_table.money == 40
    game.fix("money 17")
    assert [step.kind for step in game.history()] == ["set-up", "player", "fix"]
    assert game.undo().new_table.money == 40
    assert game.redo().new_table.money == 17
    assert [(b.name, b.step) for b in game.branches()] == [("main", 3), ("richer", 2)]


@pytest.mark.parametrize("title", GAMES)
def test_a_game_in_memory_exports_to_a_save(saves, tmp_path, title):
    options = {"box": "practice"} if title == "tiletum" else {}
    game = play_out(Session.in_memory(title, seed=3, **options), until=12)
    (tmp_path / "game.jsonl").write_text(game.export(), "utf-8")
    assert saves.import_game(tmp_path / "game.jsonl").session.state == game.state


@pytest.mark.parametrize(
    ("line", "actions"),
    [
        ("loan 10; loan 20", ["loan 10", "loan 20"]),
        ("develop port; port", ["develop port port"]),
        ("build cotton manch;pass;", ["build cotton Manchester", "pass"]),
    ],
)
def test_a_semicolon_parts_two_actions_unless_the_line_is_one(line, actions):
    assert said(brass().next(line)) == actions


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("loan 10; loan 25", "loan-amount"),
        ("pass; pass; pass", "one-at-a-time"),
        ("loan; pass", "one-at-a-time"),
        ("build cotton manch; build cotton manch", "one-per-town"),
    ],
)
def test_two_actions_are_taken_together_or_not_at_all(line, code):
    game = brass()
    with pytest.raises(Refused) as raised:
        game.next(line)
    assert (raised.value.code, game.step) == (code, 1)
