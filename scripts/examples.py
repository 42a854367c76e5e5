"""Plays the games in `saves/examples/` anew. Run it after correcting a rule."""

import tempfile

from mautoma import Saves, games
from scripts.manual import ROOT
from scripts.whole_games import play_out, start_save

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for title in games.TITLES:
            save = play_out(start_save(Saves(scratch), title, "example", f"{title}-example"))
            (ROOT / "saves" / "examples" / f"{title}.jsonl").write_bytes(save.export().encode())
