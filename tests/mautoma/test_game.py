"""`mautoma.brass.Game`, which plays with no storage, and `describe`."""

import random
import sqlite3
from unittest.mock import patch

import pytest

from events.log import Log
from mautoma import BadAnswer, Refused, Saves, Session, describe
from mautoma.brass import Game, Loan, Pass

OPTIONS = [{"hand": "dealt"}, {}, {"cards": "table"}, {"hand": "dealt", "map": "reduced"}]


def played(game, moves, seed=0):
    chance = random.Random(seed)
    for _ in range(moves):
        game.push(chance.choice(game.legal_moves()))
    return game


def test_a_game_opens_no_database():
    with patch.object(sqlite3, "connect", side_effect=AssertionError):
        assert played(Game(seed=7, hand="dealt"), 10).state.step > 1


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_values_and_their_words_play_the_same_game(options):
    game, chance = Game(seed=7, **options), random.Random(1)
    by_value, by_words = (Session.in_memory("brass", seed=7, **options) for _ in range(2))
    while not game.over:
        moves = game.legal_moves()
        assert len({*moves}) == len({*map(str, moves)}) == len(moves)
        move = chance.choice(moves)
        game.push(move)
        for session, answer in ((by_value, move), (by_words, str(move))):
            if session.question is None:
                session.next()
            session.next(answer)
    assert game.state == by_value.state == by_words.state
    assert game.scores == by_value.scores
    assert (game.legal_moves(), by_value.verify()) == ([], None)


def test_a_move_cannot_be_changed():
    with pytest.raises(AttributeError):
        Loan(10).amount = 20


def test_a_copy_plays_on_alone():
    game = Game(seed=7, position={"round": 2})
    trial = game.copy()
    trial.push(Loan(20))
    assert (game.state.money, trial.state.money) == (30, 50)


@pytest.mark.parametrize("move", [Loan(25), "nonsense", None, 3])
def test_a_refused_move_changes_nothing(move):
    game = Game(seed=7)
    before = game.state
    with pytest.raises(BadAnswer):
        game.push(move)
    assert game.state is before
    assert Pass() in game.legal_moves()


@pytest.mark.parametrize("moves", [0, 9, 40])
def test_a_guess_keeps_what_is_face_up_and_owes_nothing_to_the_rest(moves):
    game = played(Game(seed=7, hand="dealt"), moves)
    one, other = game.guess(seed=1), game.guess(seed=2)
    assert one.legal_moves() == game.legal_moves()
    assert one.state.piles != other.state.piles
    assert other.guess(seed=1).state == one.state


def test_two_actions_in_a_line_are_one_commit(tmp_path):
    game = Saves(tmp_path).new("brass", seed=1, position={"round": 2})
    with patch.object(Log, "append", autospec=True, side_effect=Log.append) as append:
        game.next("loan 10; loan 20")
    assert (append.call_count, game.step > 2) == (1, True)


def test_undo_takes_steps_or_a_step_but_not_both():
    game = Session.in_memory("brass", seed=1)
    game.next("pass")
    with pytest.raises(Refused) as refused:
        game.undo(steps=1, to=2)
    assert refused.value.code == "steps-or-to"


def test_describe_speaks_either_language():
    game = Session.in_memory("brass", seed=1, position={"round": 2})
    loan = game.next(Loan(20))
    with pytest.raises(Refused) as refused:
        game.next("loan 10 zebra")
    for subject, english, italian in [
        (loan, "you have £50", "£50"),
        (game.question, "Your action", "azione"),
        (refused.value, '"zebra"', '"zebra"'),
    ]:
        assert english in describe(subject)
        assert italian in describe(subject, lang="IT") != describe(subject)
    with pytest.raises(Refused) as refused:
        describe(loan, lang="fr")
    assert "en, it" in describe(refused.value)
