import csv
import io
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.harness import GAMES, PROGRAM, tiletum_at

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
    assert "Mautoma draws card 18**\n\n- Build coal mine II in Wigan" in story


def test_an_export_never_replaces_a_save(cli):
    cli.new("brass")
    assert cli.refusal("brass export -o", cli.saves / "brass-1.db") == "would-replace-save"
    assert cli.refusal("brass export -o", cli.folder / "nowhere" / "x.md") == "unwritable"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    from scripts.pictures import chromium_path

    if not chromium_path() and not os.environ.get("CI"):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())


@pytest.mark.parametrize("game", GAMES)
def test_the_page_steps_through_the_game_offline_on_a_phone(cli, browser, game):
    cli.new(game, seed="<img/src=x/onerror=alert(1)>")
    last = cli.play(game)["step"]
    cli(f"{game} export -o", cli.folder / "game.html")
    page = browser.new_context(viewport={"width": 375, "height": 700}, offline=True).new_page()
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((cli.folder / "game.html").as_uri())
    assert page.inner_text("h2:visible") == "Set-up"
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    assert page.inner_text("#where") == f"3 / {last}"
    turn = next(step.number for step in cli.save(game).steps[10:] if step.kind == "automa")
    page.fill("#slider", str(turn))
    assert cli.json(f"{game} why {turn}")["why"]["lines"][0] in page.inner_text("details:visible")
    assert page.locator("svg:visible").count() == 2
    page.keyboard.press("End")
    assert "Game over" in page.inner_text(".story:visible")
    assert "<img/src=x" in page.inner_text("header")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert (len(requests), errors) == (1, [])
