"""The player's record, which remembers the saves that have not changed."""

import os
from datetime import UTC, datetime, timedelta

import pytest
from freezegun import freeze_time

from mautoma import Saves
from mautoma.api import record

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path)


def written_at(game, moment):
    os.utime(game.path, (moment.timestamp(), moment.timestamp()))


@freeze_time(NOON)
def test_a_save_is_read_again_only_once_it_has_changed(saves, monkeypatch):
    read, summarise = [], record.summarise
    monkeypatch.setattr(record, "summarise", lambda path: read.append(path) or summarise(path))
    game = saves.new("brass")
    written_at(game, NOON - timedelta(hours=2))
    assert [saves.record()[0].finished for _look in range(2)] == [0, 0]
    assert read == [game.path]

    game.resign()
    written_at(game, NOON - timedelta(hours=1))
    assert saves.record()[0].finished == 1
    assert saves.record() == saves.listing().record()


@freeze_time(NOON)
def test_two_changes_within_one_tick_of_a_coarse_clock_both_count(saves):
    game = saves.new("brass")
    written_at(game, NOON - timedelta(seconds=1))
    assert saves.record()[0].finished == 0
    game.resign()
    written_at(game, NOON - timedelta(seconds=1))
    assert saves.record()[0].finished == 1


def test_a_file_that_is_no_save_is_left_out(saves):
    saves.new("brass")
    (saves.path / "notes.db").write_text("no database")
    assert [tally.games for tally in saves.record()] == [1]
