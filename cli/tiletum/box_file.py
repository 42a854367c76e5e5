"""Which box file a game uses, and keeping it up to date."""

import os
from pathlib import Path

from cli.language import _
from cli.refusals import explain
from cli.run import Run
from events.tiletum.box import Box
from mautoma.engine.refusal import Refused, suggesting
from mautoma.saves.save import Save
from mautoma.tiletum.box.file import add_to_box, practice_box, read_box

BOX_SETTING, DEFAULT_BOX, PRACTICE = "box", "box.toml", "practice"


def box_path(run: Run, save: Save | None) -> Path | None:
    """None for a game with the practice box."""
    where = save.log.settings().get(BOX_SETTING, DEFAULT_BOX) if save else DEFAULT_BOX
    return run.folder.path / where if where else None


def open_box(run: Run, typed: str | None) -> Box:
    """A file that is not there yet is an empty box, if it is a TOML file in a folder that is."""
    if typed is not None and typed.lower() == PRACTICE:
        return practice_box()
    path = run.folder.path / DEFAULT_BOX if typed is None else Path(typed)
    may_be_new = typed is None or (path.suffix == ".toml" and os.path.isdir(path.parent))  # noqa: PTH112
    with suggesting("mautoma tiletum new --box practice"):
        return read_box(path, missing_ok=may_be_new)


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
