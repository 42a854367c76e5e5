"""Plays the games in `saves/examples/` anew. Run it after correcting a rule."""

import tempfile
from pathlib import Path

from mautoma import games
from mautoma.saves import archive
from mautoma.saves.folder import Folder
from scripts.manual import ROOT
from scripts.whole_games import play_out, start_save

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for title in games.TITLES:
            save = play_out(start_save(Folder(Path(scratch)), title, "example", f"{title}-example"))
            (ROOT / "saves" / "examples" / f"{title}.jsonl").write_bytes(archive.export(save.log))
