"""Which box file a game uses, and keeping it up to date."""

import os
from pathlib import Path
from typing import cast

from cli.language import _
from cli.refusals import explain
from cli.run import Run
from events.refusal import Refused
from events.tiletum.box import Box
from mautoma.saves.save import Save
from mautoma.tiletum.box.file import add_to_box, practice_box, read_box
from projections.tiletum.table import Table

BOX_SETTING, DEFAULT_BOX, PRACTICE = "box", "box.toml", "practice"
_EXAMPLES = {  # by the start of a key; the values only show the form
    "contract": "contract_spaces = [0, 0, 0, 0, 0, 0]",
    "fair_s": "fair_slots = [0, 0, 0, 0]",
    "fair_c": 'fair_cards = { houses = { action = "merchant" } }',
    "king_t": "king_track = { lowest = -5 }",
    "corruption": "corruption_tokens = [0, 1, 2, 0, 1, 2]",
    "house": "house_spaces = { 2 = { Paris = [0, 3] } }",
    "action": 'action_card = [{ number = 1, sections = [{ die = "bonus" }] }]',
    "": "routes = { Paris = { Tiletum = 1, Bordeaux = 2 } }",
}


def box_path(run: Run, save: Save) -> Path | None:
    """None for a game with the practice box."""
    usual = "" if cast("Table", save.state).practice else DEFAULT_BOX  # for an imported game
    where = save.log.settings().get(BOX_SETTING, usual)
    return run.folder.path / where if where else None


def open_box(run: Run, typed: str | None) -> Box:
    """A file that is not there yet is an empty box, if it is a TOML file in a folder that is."""
    if typed is not None and typed.lower() == PRACTICE:
        return practice_box()
    path = run.folder.path / DEFAULT_BOX if typed is None else Path(typed)
    may_be_new = typed is None or (path.suffix == ".toml" and os.path.isdir(path.parent))  # noqa: PTH112
    return read_with_example(path, missing_ok=may_be_new)


def read_with_example(path: Path, *, missing_ok: bool = True) -> Box:
    try:
        return read_box(path, missing_ok=missing_ok)
    except Refused as refusal:
        key = str(refusal.facts.get("key", ""))
        examples = (line for start, line in _EXAMPLES.items() if key.startswith(start))
        refusal.example = "--box practice" if refusal.code == "no-file" else next(examples)
        raise


def keep_in_box_file(run: Run, save: Save, facts: Box) -> None:
    """The game has the facts already, so a box file that cannot take them does not stop it."""
    if facts == Box() or (path := box_path(run, save)) is None:
        return
    try:
        add_to_box(path, facts)
    except Refused as refusal:
        run.err.say(
            _(
                "This game has your answer, but the box file does not: {cause}",
                cause=explain(run, refusal),
            )
        )
