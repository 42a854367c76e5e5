import csv
import io
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from mautoma import Session
from scripts.whole_games import play_out
from tests.harness import PROGRAM, tiletum_at

HOSTILE = "-=cmd|'\"$(touch x)`\n<script>é"
needs_sh = pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")


def rebuilt(cli, elsewhere, game):
    script = elsewhere.write("rebuild.sh", cli(f"{game} export --format script").out)
    env = os.environ | {
        "PATH": f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}",
        "TMPDIR": str(cli.folder),
    }
    subprocess.run(
        ["sh", script, "--saves", elsewhere.saves],
        cwd=elsewhere.folder,
        env=env,
        check=True,
        capture_output=True,
    )
    assert {path.name for path in elsewhere.folder.iterdir()} == {"rebuild.sh", "saves"}
    return elsewhere.events(game)


@needs_sh
def test_a_script_rebuilds_fixes_reseeds_and_an_open_step(cli, elsewhere):
    cli("brass new --hand dealt --mat", "cotton 1 1 1 1", f"--seed={HOSTILE}")
    cli.play("brass", 7)
    cli("brass undo --to 5")
    cli("brass fix money 50")
    cli("brass branch b", f"--reseed={HOSTILE}")
    while not cli.play("brass", 1)["question"] or not cli.save("brass").open_answers:
        pass
    assert rebuilt(cli, elsewhere, "brass") == cli.events("brass")


@needs_sh
def test_a_script_carries_the_box_and_the_position(cli, elsewhere):
    cli("tiletum box routes köln antwerpen 2")
    cli("tiletum new --position", cli.write("p.json", tiletum_at()))
    cli.play("tiletum", 14)
    cli("tiletum box fair-card king joker else king if", 'It\'s "$HOME"')
    cli("tiletum undo --to 3")
    cli("tiletum fix king -2")
    cli.play("tiletum")
    assert rebuilt(cli, elsewhere, "tiletum") == cli.events("tiletum")


def test_csv_has_a_row_per_event_and_no_formula(cli):
    cli("tiletum new", f"--seed={HOSTILE}")
    cli.play("tiletum", 20)
    rows = list(csv.DictReader(io.StringIO(cli("tiletum export --format csv").out, newline="")))
    assert [row["type"] for row in rows] == [event["type"] for event in cli.events("tiletum")]
    assert "'-5" in [row["words"] for row in rows]
    texts = [cell for row in rows for column, cell in row.items() if column != "points"]
    assert not [cell for cell in texts if cell.startswith(("=", "+", "-", "@"))]


def test_markdown_tells_the_story(cli):
    cli.start_at("brass", {"round": 2, "to_move": "automa", "automa_deck": [18, 9]})
    cli("brass next")
    cli("brass export -o", cli.folder / "game.md")
    story = (cli.folder / "game.md").read_text("utf-8")
    assert "\n- Build coal mine II in Wigan" in story.split("Mautoma draws card 18**\n")[1]


def test_an_export_never_replaces_a_save(cli):
    cli.new("brass")
    assert cli.refusal("brass export -o", cli.saves / "brass-1.db") == "would-replace-save"
    assert cli.refusal("brass export -o", cli.folder / "nowhere" / "x.md") == "unwritable"


@pytest.mark.parametrize("replaced", ["orange", "black"], ids=["a colour", "a crest"])
def test_markup_in_an_edited_export_reaches_the_markdown_only_as_text(cli, replaced):
    game = Session.in_memory("tiletum", seed=1, colours="orange", box="practice")
    edited = play_out(game, 40).export().replace(replaced, "<b>`x`|\\u001b[31m")
    cli("import", cli.write("edited.jsonl", edited))
    story = cli("tiletum export --format md").out
    assert r"&lt;b&gt;\`x\`\|?\[31m" in story
    assert [markup for markup in ("<b>", "`x`", "\x1b") if markup in story] == []
