"""Check that the same typed inputs give the same events here as in a released commit.

    git worktree add ../released c4fc41b
    python -m scripts.compare_release ../released [--games 300] [--title brass]

The release runs in a child process, on this file, and plays seeded games with random options,
answers, fixes, undos and reseeds. Whatever it accepts is then given to this program. So this file
may use only what `import mautoma` gave in the release. It exits 1 if any game differs.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import mautoma
from mautoma import Refused, Session

DIFFICULTIES = ("easy", "medium", "hard")
OPTIONS: dict[str, dict[str, tuple[object, ...]]] = {
    "brass": {
        "difficulty": DIFFICULTIES,
        "map": ("standard", "reduced"),
        "cards": ("seed", "table"),
        "hand": ("table", "dealt"),
        "follow": ("rulebook", "faq"),
        "order": ("fixed", "spent"),
        "mat": (None, None, "cotton 1 1 2 2"),
    },
    "tiletum": {
        "difficulty": DIFFICULTIES,
        "automas": (1, 2, 3),
        "beat_your_score": (False, False, True),
        "cards": ("seed", "table"),
        "dice": ("seed", "table"),
        "ask": (None, "facts", "outcomes"),
        "box": (None, None, "practice"),
    },
}
FIXES = {
    "brass": "money {big}; income {big}; points automa {big}; market coal {small}; "
    "marker {small}; tile wigan automa coal 2 cubes 1; tile wigan slot 1 none; flip bolton; "
    "link wigan bolton player; mat player cotton 1 3 3 3; hand add coal; deck remove 18; "
    "deck return 18; spent player {big}",
    "tiletum": "dice {small} {small}; king {small}; points {big}; house paris; "
    "house automa köln; merchant nürnberg; tiles arles red other; contracts 9 2; "
    "display contracts 4 9 red 5 7; cathedral paris 5 4; fair 2 lyon pillars",
}
MOST_INPUTS = 1000
TRIES = 8
VERSION_FIELDS = ("format", "program")

Call = tuple[str, list[object], dict[str, object]]
"""A method of `Session`, with its arguments."""


def recorded_game(title: str, seed: int) -> dict[str, Any]:
    """Play one random game, and give its options, each accepted call and what came of them."""
    rng, game = Random(seed), None
    while game is None:
        options: Any = {name: rng.choice(values) for name, values in OPTIONS[title].items()}
        with suppress(Refused):  # some options exclude each other
            game = Session.in_memory(title, seed=seed, **options)
    calls: list[tuple[Call, object]] = []
    while not game.over and len(calls) < MOST_INPUTS:
        for call in _attempts(game, rng):
            with suppress(Refused):
                calls.append((call, _result(game, call)))
                break
        else:
            break
    return {"seed": seed, "options": options, "calls": calls, "end": _ending(game)}


def first_difference(title: str, record: dict[str, Any]) -> str | None:
    """Give this program the recorded calls, and say where it first departs from the record."""
    game = Session.in_memory(title, seed=record["seed"], **record["options"])
    for call, released in record["calls"]:
        where = f"step {game.step + 1}, {call}"
        try:
            found = _departure(released, _result(game, call))
        except Refused as refusal:
            found = f"refused as {refusal.code}"
        if found:
            return f"{where}: {found}"
    found = _departure(record["end"], _ending(game))
    return found and f"at the end: {found}"


def _attempts(game: Session, rng: Random) -> Iterator[Call]:
    """Yield calls to try in turn: perhaps a correction, then random answers, then a sure one."""
    luck = rng.random()
    if luck < 0.03:
        fix = rng.choice(FIXES[game.title].split("; "))
        yield "fix", [fix.format(big=rng.randint(0, 60), small=rng.randint(1, 6))], {}
    elif luck < 0.06:
        yield rng.choice(["undo", "back", "redo"]), [], {}
    elif luck < 0.065:
        yield "branch", [f"line{rng.randrange(999)}"], {"reseed": rng.randrange(999)}
    if question := game.question:
        by_first_word: dict[str, list[str]] = {}
        for words in game.legal():
            by_first_word.setdefault(words.split()[0], []).append(words)
        listed = [rng.choice(answers) for answers in by_first_word.values()]
        for _ in range(TRIES):
            words = rng.choice(listed) if listed else _filled_in(question.shape, rng)
            yield "next", [words or question.example], {}
    yield "next", [question.example] if question else [], {}


def _filled_in(shape: Any, rng: Random) -> str:
    """Random words in the shape of an answer, as a page's form would send them."""
    if shape is None:
        return ""
    if shape.choices:
        return str(rng.choice(shape.choices))
    if hasattr(shape, "low"):
        return str(rng.randint(shape.low, min(shape.high, shape.low + 12)))
    if hasattr(shape, "item"):
        count = rng.randint(shape.least, min(shape.most, shape.least + 3))
        return " ".join(_filled_in(shape.item, rng) for _ in range(count))
    if shape.instead and rng.random() < 0.2:
        return str(rng.choice(shape.instead))
    fields = (field for field in shape.fields if not field.optional or rng.random() < 0.3)
    parts = (f"{field.before} {_filled_in(field.shape, rng)} {field.after}" for field in fields)
    return " ".join(" ".join(parts).split())


def _result(game: Session, call: Call) -> object:
    method, arguments, keywords = call
    events = getattr(game, method)(*arguments, **keywords).events
    question = game.question
    return _as_json({"events": game.shown(events, peek=True), "asks": question and question.key})


def _ending(game: Session) -> object:
    log = game.shown([row.event for row in game.rows()], peek=True)
    log[0] = {key: value for key, value in log[0].items() if key not in VERSION_FIELDS}
    return _as_json({"log": log, "position": game.at().position(peek=True), "over": game.over})


def _as_json(value: object) -> object:
    return json.loads(json.dumps(value))


def _departure(released: object, ours: object) -> str | None:
    """Say how two values differ. A field that the release lacks is no difference."""
    if isinstance(released, dict) and isinstance(ours, dict):
        parts = [(key, value, ours.get(key, "nothing")) for key, value in released.items()]
    elif isinstance(released, list) and isinstance(ours, list) and len(released) == len(ours):
        parts = [(index, *pair) for index, pair in enumerate(zip(released, ours, strict=True))]
    else:
        return None if released == ours else f"was {released!r:.300}, is {ours!r:.300}"
    found = (f"{key}: {how}" for key, old, new in parts if (how := _departure(old, new)))
    return next(found, None)


def records_of(checkout: Path, title: str, games: int) -> Iterator[dict[str, Any]]:
    command = [sys.executable, "-P", __file__, str(checkout), "--record"]
    command += ["--title", title, "--games", str(games)]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as release:
        yield from map(json.loads, release.stdout or ())
    if release.returncode:
        sys.exit(f"The release in {checkout} could not play {title}.")


def compare(checkout: Path, title: str, games: int) -> int:
    """Print each game that differs and a summary. Returns how many do."""
    inputs = finished = differing = 0
    for record in records_of(checkout, title, games):
        inputs, finished = inputs + len(record["calls"]), finished + record["end"]["over"]
        if difference := first_difference(title, record):
            differing += 1
            print(f"{title}, seed {record['seed']}, {record['options']}: {difference}", flush=True)
    print(f"{title}: {games} games ({finished} to the end), {inputs} inputs, {differing} differ")
    return differing


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("checkout", type=lambda path: Path(path).resolve())
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--title", choices=OPTIONS, action="append")
    parser.add_argument("--record", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if not given.record:
        return min(sum(compare(given.checkout, t, given.games) for t in given.title or OPTIONS), 1)
    if Path(mautoma.__file__).parents[1] != given.checkout:
        sys.exit(f"{given.checkout} is no checkout of mautoma.")
    for seed in range(given.games):
        print(json.dumps(recorded_game(given.title[0], seed)))
    return 0


if __name__ == "__main__":
    sys.exit(main())
