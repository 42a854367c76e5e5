"""Measures the table page: how soon an answer is replied to, and how large the server grows.

It talks to a real `mautoma serve` on loopback. Needs a POSIX system, for the memory figure.
"""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from events.core import Answered
from mautoma import Saves, Session, games
from scripts.benchmark.timing import MAUTOMA, percentile
from scripts.whole_games import play_out, start_save

GAMES, LAST_STEPS = 20, 4
"""A round of Brass is four steps. For Tiletum, that is its last turns and the final scoring."""
_LOOKS = ("why", "score", "history", "more", "export/html")


class PageFigures(NamedTuple):
    seconds: dict[str, float]
    """By title, the 95th percentile from an answer's request to its reply, in a last round."""
    megabytes: float
    """The server's resident memory after all the games."""


def measure_page(folder: Path, count: int = GAMES) -> PageFigures:
    """Play whole games through the page, the titles by turns, and look at each one's pages."""
    saves, titles = Saves(folder / "page"), list(games.TITLES)
    timings: dict[str, list[float]] = {title: [] for title in titles}
    with _server(saves) as (client, process_id):
        for number in range(count):
            title, seed = titles[number % len(titles)], f"page-{number}"
            model = play_out(start_save(Saves(folder / "models"), title, seed))
            game = start_save(saves, title, seed)
            timings[title] += _play_as(model, game, client)
            for look in _LOOKS:
                client.get(f"/game/{game.name}/{look}").raise_for_status()
        kilobytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process_id)]))
    slow = {t: percentile(s, 95) for t, s in timings.items()}
    return PageFigures(slow, kilobytes / 1024)


def _play_as(model: Session, game: Session, client: httpx.Client) -> list[float]:
    """Give the model's answers. Gives the seconds that those of its last steps took."""
    answers = ((row.step, row.event) for row in model.rows() if isinstance(row.event, Answered))
    timings = []
    for step, answer in answers:
        if game.question is None:
            _change(game, client, {"do": "next"})
        seconds = _change(game, client, {"answer": answer.words})
        if step > model.step - LAST_STEPS:
            timings.append(seconds)
    assert game.scores == model.scores
    return timings


def _change(game: Session, client: httpx.Client, form: dict[str, str]) -> float:
    began = time.perf_counter()
    client.post(f"/game/{game.name}", data={"head": game.head, **form}).raise_for_status()
    seconds = time.perf_counter() - began
    game.refresh()
    return seconds


@contextmanager
def _server(saves: Saves) -> Iterator[tuple[httpx.Client, int]]:
    command = [MAUTOMA, "serve", "--port", "0", "--no-open", "--saves", str(saves.path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            address = next(line.strip("/\n") for line in process.stdout if line.startswith("http"))
            with httpx.Client(
                base_url=address, headers={"Origin": address}, timeout=60, trust_env=False
            ) as client:
                yield client, process.pid
        finally:
            process.terminate()
