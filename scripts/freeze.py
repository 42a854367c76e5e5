"""Writes the examples of today's format into `tests/frozen/`, where tests open them for ever.

Run it as `python -m scripts.freeze` just before a release that brings a new format, and never for
a format that has been released. It fails unless the frozen files then hold every type of event.
"""

import json
import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cli import exports
from events import core
from mautoma import Refused, Saves, Session, games
from mautoma.api.simulate import simulation_of
from mautoma.engine.chance import Chance
from mautoma.files.tiletum.box_file import add_to_box
from scripts.manual import ROOT
from scripts.real_table import full_box

FROZEN = ROOT / "tests" / "frozen"
SEEDS = 20
FIXES_FROM_STEP = 8


class Example(NamedTuple):
    """A whole game, whose name starts with its title. It must show the `events`.

    Each of the `fixes` is made as soon as it is accepted, and so is each of the `answers` given.
    """

    name: str
    options: Mapping[str, Any]
    events: Sequence[str]
    fixes: Sequence[str] = ()
    answers: Sequence[str] = ()

    @property
    def title(self) -> str:
        return self.name.partition("-")[0]


EXAMPLES = (
    Example(
        "brass",
        {"hand": "dealt", "follow": "faq", "order": "spent", "difficulty": "hard"},
        ["brass.spent", "brass.hand_set", "brass.card_returned", "brass.card_discarded"],
        fixes=["hand add coal", "deck remove 18", "deck return 18", "spent player 9", "round 3"],
    ),
    Example(
        "brass-table",
        {"cards": "table", "map": "reduced", "position": {"round": 7, "automa_deck": [18]}},
        ["brass.top_card_named", "brass.tile_set", "brass.link_set", "game.pile_stacked"],
        fixes=["tile wigan slot 2 automa coal 2 cubes 1", "link wigan bolton player"],
    ),
    Example(
        "tiletum",
        {"ask": "outcomes", "colours": "blue,orange", "cards": "table"},
        ["tiletum.priority_set", "tiletum.die_put_back", "tiletum.no_die_left"],
        fixes=["dice 4 4"],
        answers=["impossible", "wien 3 points, blue crest, contract 4"],
    ),
    Example(
        "tiletum-facts",
        {"ask": "facts", "automas": 3, "dice": "table", "beat_your_score": True},
        ["tiletum.town_passed_over"],
        fixes=["crests red", "house köln"],
    ),
)


def main() -> str | None:
    folder = FROZEN / f"format-{core.FORMAT}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    scores = {example.name: freeze(example, folder) for example in EXAMPLES}
    (folder / "scores.json").write_bytes(json.dumps(scores).encode() + b"\n")
    add_to_box(folder / "box.toml", full_box())
    lacking = sorted(every_type() - frozen_types())
    return f"No frozen game has: {', '.join(lacking)}. Add to EXAMPLES." if lacking else None


def freeze(example: Example, folder: Path) -> dict[str, int | None]:
    """Write the first game that shows the example's events, and give its scores."""
    for seed in range(1, SEEDS + 1):
        with tempfile.TemporaryDirectory() as scratch:
            game = play(Saves(scratch), example, seed)
            if {row.event.type_name() for row in game.rows()}.issuperset(example.events):
                write(game, folder / example.name)
                return game.scores
    sys.exit(f"No game of {example.name} shows all of: {', '.join(example.events)}")


def play(saves: Saves, example: Example, seed: int) -> Session:
    """Play a game with an undo and a reseeded branch in it."""
    game = saves.new(example.title, seed=seed, name=example.name, **example.options)
    chance, fixes = Chance("random-player", str(seed)), list(example.fixes)
    answers = list(example.answers)
    while game.step < FIXES_FROM_STEP:
        game.next(any_answer(game, chance))
    game.undo()
    game.branch("other", reseed=f"perché {seed}")
    while not game.over:
        for words in list(fixes):
            with suppress(Refused):
                game.fix(words)
                fixes.remove(words)
        if (question := game.question) and answers and question.accepts(answers[0]):
            game.next(answers.pop(0))
        else:
            game.next(any_answer(game, chance))
    return game


def any_answer(game: Session, chance: Chance) -> object:
    """The random player knows no real Tiletum table, where the example serves."""
    if (question := game.question) is None:
        return None
    if game.title == "brass":
        return simulation_of(game.title).answer(game.table, question.query, chance)
    return "none" if chance.below(3) == 0 and question.accepts("none") else question.example


def write(game: Session, stem: Path) -> None:
    """Every example is exported, and the first of each title is kept as a save too."""
    for ending in (".jsonl", ".sh"):
        text = exports.render(game, exports.ENDINGS[ending], exports.Settings())
        stem.with_suffix(ending).write_bytes(text.encode())
    if stem.name == game.title:
        shutil.copyfile(game.path, stem.with_suffix(".db"))


def every_type() -> set[str]:
    modules = (games.load(title).event_module for title in games.TITLES)
    return {kind.type_name() for kind in core.event_types(core, *modules)}


def frozen_types() -> set[str]:
    lines = (line for path in FROZEN.glob("*/*.jsonl") for line in path.read_bytes().splitlines())
    return {entry["event"]["type"] for entry in map(json.loads, lines) if "event" in entry}


if __name__ == "__main__":
    sys.exit(main())
