"""Measures speed against a minimal script that uses the same four libraries.

Every figure is a ratio within one run. Processes take turns, so that a slow minute of the machine
slows them all. Exits 1 if a target is missed. Needs a POSIX system, for the memory figure.
"""

import contextlib
import io
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from cli.terminal.context import Context, Request
from cli.terminal.play_loop import PlayLoop
from mautoma import Saves, Session, games
from projections.steps import fold_steps
from scripts.whole_games import plan_for, play_out, start_save

ROUNDS = 21
BASELINE = """
import sys
import msgspec, sqlite_utils, typer
from rich.console import Console

def main(text: str = "hello") -> None:
    sqlite_utils.Database(sys.argv[0] + ".db")["rows"].insert({"data": msgspec.json.encode(text)})
    Console().print(text)

typer.run(main)
"""
MAUTOMA = shutil.which("mautoma", path=Path(sys.executable).parent) or "mautoma"


class Figure(NamedTuple):
    work: str
    value: float
    target: float
    unit: str = "×"


class Job(NamedTuple):
    """A whole process. `save` is copied to the game's place before each run."""

    arguments: list[str]
    save: Path | None = None


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        baseline, figures = measure(Path(scratch))
    print(f"Baseline: {baseline:.3f} s\n\n| Work | Measured | Target |\n| --- | ---: | ---: |")
    for work, value, target, unit in figures:
        missed = " MISSED" * (value > target)
        print(f"| {work} | {value:.2f} {unit} | {target:g} {unit}{missed} |")
    return int(any(figure.value > figure.target for figure in figures))


def measure(root: Path) -> tuple[float, list[Figure]]:
    (root / "baseline.py").write_text(BASELINE)
    jobs = {"baseline": Job([sys.executable, str(root / "baseline.py"), "--text", "hi"])}
    sizes = []
    for title in games.TITLES:
        finished = play_out(start_save(Saves(root / "made"), title, "benchmark", title))
        sizes.append(finished.path.stat().st_size / 2**20)
        for number in range(100):
            (root / "many").mkdir(exist_ok=True)
            shutil.copy(finished.path, root / "many" / f"{title}-{number}.db")
        jobs |= dict(_last_round_jobs(root, finished))
    jobs |= {
        name: Job([MAUTOMA, name, "--saves", str(root / "many")]) for name in ("games", "stats")
    }
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in jobs}
    for _ in range(ROUNDS):
        for name, job in jobs.items():
            runs[name].append(_run(root, job))
    seconds = {name: statistics.median(s for s, _ in results) for name, results in runs.items()}
    base = seconds["baseline"]
    figures = []
    for title in games.TITLES:
        for command in ("next", "undo", "board"):
            name = f"`{title} {command}`"
            figures.append(Figure(f"{name} in the last round", seconds[name] / base, 1.2))
            ratio = seconds[f"{name} branched"] / seconds[name]
            figures.append(
                Figure(f"{name}, with ten games on other branches, over the above", ratio, 1.1)
            )
        figures.append(
            Figure(f"A turn of {title} in `play`, 95th percentile", _play(root, title) / base, 0.1)
        )
        figures.append(Figure(f"A simulated game of {title}", _simulated(title) / base, 0.25))
    figures += [Figure(f"`{n}` over 200 saves", seconds[n] / base, 3) for n in ("games", "stats")]
    peak = max(mb for name, results in runs.items() if "next" in name for _, mb in results)
    return base, [
        *figures,
        Figure("Peak memory of a turn", peak, 80, "MB"),
        Figure("Size of a finished save", max(sizes), 1, "MB"),
    ]


def _last_round_jobs(root: Path, save: Session) -> Iterator[tuple[str, Job]]:
    """The save goes back to the player's last turn that an automa's turn follows."""
    title, steps = save.title, fold_steps(save.rows())
    turn = next(
        step
        for step, after in zip(steps[-2::-1], steps[::-1], strict=False)
        if (step.kind, after.kind) == ("player", "automa")
    )
    save.undo(to=turn.number - 1)
    plain = shutil.copy(save.path, root / f"{title}-plain")
    for number in range(10):
        save.branch(f"other-{number}", at=1, reseed=number)
        play_out(save)
    save.switch("main")
    answers = [f"--answer={answer.words}" for answer in turn.answers]
    for label, path in (("", Path(plain)), (" branched", save.path)):
        for command, *rest in (["next", *answers], ["undo"], ["board"]):
            arguments = [MAUTOMA, title, command, *rest, "--saves", str(root), "--name", "game"]
            yield f"`{title} {command}`{label}", Job(arguments, path)


def _run(root: Path, job: Job) -> tuple[float, float]:
    """Seconds, and peak memory in MB."""
    if job.save:
        shutil.copy(job.save, root / "game.db")
    start = time.perf_counter()
    process = subprocess.Popen(job.arguments, stdout=subprocess.DEVNULL, stdin=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, job.arguments)
    return seconds, usage.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)


def _play(root: Path, title: str) -> float:
    """From a typed line to the next prompt, over five games."""
    times = []
    for number in range(5):
        played = play_out(start_save(Saves(root / "made"), title, str(number)))
        lines = [answer.words for step in fold_steps(played.rows()) for answer in step.answers]
        with contextlib.redirect_stdout(io.StringIO()):
            context = Context([], Request(title, root / "play", inside_play=True))
            times += _type(PlayLoop(context, start_save(context.saves, title, str(number))), lines)
    return statistics.quantiles(times, n=20)[-1]


def _type(loop: PlayLoop, lines: list[str]) -> list[float]:
    prompts, left = [], iter(lines)

    def prompt() -> str | None:
        prompts.append(time.perf_counter())
        return next(left, None)

    loop.run(prompt)
    assert loop.session.over
    return [after - before for before, after in pairwise(prompts)]


def _simulated(title: str) -> float:
    plan = plan_for(title, "benchmark")._replace(checked=False)
    numbers, start = range(1, 91), time.perf_counter()
    for number in numbers:
        plan.play(number)
    return (time.perf_counter() - start) / len(numbers)


if __name__ == "__main__":
    sys.exit(main())
