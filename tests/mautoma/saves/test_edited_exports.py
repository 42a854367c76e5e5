"""An edited export is refused by its line, or else opens in every view."""

import json
import random
import re

import pytest

from mautoma import Refused, Saves
from tests.harness import GAMES, ROOT
from tests.mautoma.saves.random_play import wandered

VIEWS = [
    *("board", "board --list", "board --json --peek", "deck", "deck --peek", "score", "odds"),
    *("why", "log", "branch", "next --legal", "replay --verify"),
    *(f"export --format {form}" for form in ("md", "csv", "html", "script", "jsonl")),
]
VIEWS_OF_A_STEP = ["board --at", "deck --at", "score --at", "odds --at", "why"]


def leaves(value):
    """Each number, text, truth and list in a line, with what holds it."""
    for key in range(len(value)) if isinstance(value, list) else value:
        if not isinstance(value[key], dict) and key not in ("type", "line"):
            yield value, key
        if isinstance(value[key], list | dict):
            yield from leaves(value[key])


def edited(text, chance):
    """Change one value. Each type of event is as likely as any other."""
    lines = [json.loads(line) for line in text.splitlines()]
    by_type = {}
    for line in lines[1:-1]:
        by_type.setdefault(line.get("event", {}).get("type"), []).append(line)
    line = chance.choice(chance.choice(list(by_type.values())))
    holder, key = chance.choice(list(leaves(line.get("event") or line["move"])))
    old = holder[key]
    if isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int | float):
        holder[key] = chance.choice([-1, 0, old + 1, 99, 10**12])
    elif isinstance(old, list):
        holder[key] = chance.choice([[], old[1:], old + old[:1]])
    else:
        holder[key] = chance.choice(["x", "", "automa3", "player", "Wigan", "Wien", "crest:", None])
    return "".join(json.dumps(line) + "\n" for line in lines), line


def check_refused_by_line_or_opens(cli, game, text, step):
    reply = cli("import", cli.write("edited.jsonl", text), code=(0, 1))
    if reply.code:
        assert re.search(r"line \d+", reply.err)
        return False
    for language in ("en", "it"):
        for view in [*VIEWS, *(f"{view} {step}" for view in VIEWS_OF_A_STEP)]:
            assert "damaged" not in cli(f"{game} {view} --lang {language}", code=(0, 1)).err
        for command in ("games", "stats", f"{game} undo"):
            cli(f"{command} --lang {language}", code=(0, 1))
    return True


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_any_edit_is_refused_by_line_or_opens_in_every_view(cli, elsewhere, game, seed):
    text, chance = wandered(Saves(cli.saves), game, seed, 14).export(), random.Random(seed)
    opened = []
    for _ in range(8):
        changed, line = edited(text, chance)
        opened.append(check_refused_by_line_or_opens(elsewhere, game, changed, line.get("step", 1)))
    assert not all(opened)


def replaced(text, pattern, new):
    """The text with the first match changed, and the number of its line."""
    found = re.search(pattern, text)
    start, end = found.span(1)
    return text[:start] + new + text[end:], text.count("\n", 0, start) + 1


@pytest.mark.parametrize(
    ("game", "pattern", "new"),
    [
        ("brass", r'points_scored".*"reason":"([^"]*)"', "x"),
        ("tiletum", r'points_scored".*"reason":"([^"]*)"', "x"),
        ("brass", r'card_drawn","card":(\d+)', "-1"),
        ("brass", r'"pile":"automa-deck","cards":\[[\d,]*,(\d+)\]', "-1"),
        ("tiletum", r'"pile":"action-deck","cards":\[[\d,]*,(\d+)\]', "-1"),
        ("tiletum", r'figure_moved".*"town":"([^"]*)"', "Atlantis"),
        ("tiletum", r'tiles_laid","spot":"(Lyon)"', "Lione"),
    ],
)
def test_what_the_game_does_not_have_is_refused_at_its_line(cli, elsewhere, game, pattern, new):
    cli.new(game)
    cli.play(game, 25)
    text, number = replaced(cli(f"{game} export").out, pattern, new)
    assert f"line {number} " in elsewhere("import", elsewhere.write("x.jsonl", text), code=1).err
    assert elsewhere.files() == {}


def test_an_edit_that_can_be_shown_is_imported_and_fails_to_verify(cli, elsewhere):
    cli.new("tiletum")
    text, _ = replaced(cli("tiletum export").out, r'points_scored".*"points":(\d+)', "77")
    elsewhere("import", elsewhere.write("x.jsonl", text))
    assert elsewhere.json("tiletum score")["scores"]["automa"] == 77
    assert elsewhere.json("tiletum replay --verify", code=1)["difference"]["step"] == 1


def test_only_what_the_rules_do_not_vouch_for_goes_on_trial(cli, elsewhere):
    def fail(session, whole_branch):
        raise KeyError(session.step)

    cli.new("brass")
    cli("brass next loan 30")
    text, saves = cli("brass export").out, Saves(elsewhere.saves)
    assert saves.import_game(elsewhere.write("x.jsonl", text), trial=fail).session.step == 4
    text, number = replaced(text, r'loan_taken","amount":(30)', "20")
    with pytest.raises(Refused) as refusal:
        saves.import_game(elsewhere.write("x.jsonl", text), trial=fail)
    assert refusal.value.facts == {"line": number, "detail": "KeyError(2)"}


def through_powershell(data):
    """Windows PowerShell reads a program's bytes as code page 850, and writes UTF-16."""
    return data.decode("cp850").replace("\n", "\r\n").encode("utf-16")


def test_an_export_survives_powershell(cli, elsewhere):
    cli.new("tiletum", "--name", "perché 🎲")
    cli.play("tiletum", 3)
    text = cli("tiletum export").out
    assert text.isascii()
    path = elsewhere.write("x.jsonl", through_powershell(text.encode()))
    assert elsewhere.json("import", path)["name"] == "perché 🎲"
    assert elsewhere.events("tiletum") == cli.events("tiletum")


def test_an_older_export_that_powershell_garbled_is_refused(cli):
    old = (ROOT / "tests" / "frozen" / "format-1" / "tiletum.jsonl").read_bytes()
    path = cli.write("x.jsonl", through_powershell(old))
    assert cli.refusal("import", path) == "export-unknown-name"
    lines = enumerate(old.splitlines(), start=1)
    first = next(n for n, line in lines if not line.isascii() and b"answered" not in line)
    assert f'line {first} names "K├Âln"' in cli("import", path, code=1).err
