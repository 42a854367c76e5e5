"""Measures the page's list of games in a folder of 200 saves, and in one of 2,000.

The saves are copies of a finished game of each title, and the server is a real one on loopback.
"""

import shutil
import statistics
import time
from pathlib import Path

import httpx

from mautoma import Saves, games
from scripts.browser import serving
from scripts.whole_games import play_out, start_save

SIZES, VISITS = (200, 2000), 15


def measure_list(folder: Path) -> dict[int, float]:
    """Give the median seconds from the list's request to its reply, by the number of saves."""
    models = Saves(folder / "list-models")
    finished = [play_out(start_save(models, title, "list")).path for title in games.TITLES]
    seconds = {}
    for size in SIZES:
        saves = Saves(folder / f"list-{size}")
        saves.path.mkdir()
        for number in range(size):
            shutil.copy(finished[number % len(finished)], saves.path / f"game-{number}.db")
        with serving(saves) as address, httpx.Client(base_url=address, trust_env=False) as client:
            seconds[size] = statistics.median(_visit(client) for _ in range(VISITS))
        shutil.rmtree(saves.path)
    return seconds


def _visit(client: httpx.Client) -> float:
    began = time.perf_counter()
    client.get("/").raise_for_status()
    return time.perf_counter() - began
