import sqlite3
import subprocess
import sys
from contextlib import closing

import msgspec
import pytest

from events import core
from events.brass.moves import CardDrawn
from mautoma import Refused, Saves, games
from tests.harness import GAMES


@pytest.mark.parametrize("table", ["events", "heads", "settings"])
@pytest.mark.parametrize("statement", ["DELETE FROM {}", "UPDATE {} SET rowid = rowid + 1000"])
def test_the_log_is_append_only(cli, table, statement):
    cli.new("brass")
    with (
        closing(sqlite3.connect(cli.saves / "brass-1.db")) as db,
        pytest.raises(sqlite3.IntegrityError, match="append-only"),
    ):
        db.execute(statement.format(table))


def test_an_event_that_would_not_read_back_is_not_written():
    with pytest.raises(msgspec.ValidationError):
        games.load("brass").codec.encode(CardDrawn("eighteen"))


@pytest.mark.parametrize(
    "data",
    [
        '{"type":"brass.card_drawn","card":1,"x":2}',
        '{"type":"tiletum.no_die_left","seat":"player"}',
    ],
)
def test_an_unknown_field_or_type_is_never_passed_over(data):
    with pytest.raises(msgspec.ValidationError):
        games.load("brass").codec.decode(data)


@pytest.mark.parametrize("title", GAMES)
def test_every_event_has_a_fold(cli, title):
    cli.new(title)
    save = cli.save(title)
    kinds = set(core.event_types(core, save.rules.event_module)) - {type(save.started)}
    assert kinds == set(save.state.fold.handlers)


def test_between_commands_a_save_is_one_file(cli):
    cli.new("brass")
    cli.play("brass", 5)
    assert [path.name for path in cli.saves.glob("brass*")] == ["brass-1.db"]


def another_program_can_write(path):
    code = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    return not subprocess.run([sys.executable, "-c", code, path], capture_output=True).returncode


def replace_by_export(saves):
    with pytest.raises(Refused):
        saves.check_may_replace(saves.path / "linked")


@pytest.mark.parametrize(
    "look",
    [lambda saves: saves.open("brass-1"), Saves.listing, Saves.current, replace_by_export],
)
def test_looking_at_a_save_keeps_this_process_s_lock_on_it(cli, look):
    cli.new("brass")
    path = cli.saves / "brass-1.db"
    (cli.saves / "linked").hardlink_to(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        look(Saves(cli.saves))
        assert not another_program_can_write(path)
    assert another_program_can_write(path)
