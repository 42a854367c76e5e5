"""Timing a whole process, the baseline that it is held against, and the table of figures."""

import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cli.terminal.report import DONE, WAITING

_BASELINE = """
import sys
sys.modules["numpy"] = None  # only the trainer needs it, and sqlite-utils would load it
import msgspec, sqlite_utils, typer
from rich.console import Console

def main(text: str = "hello") -> None:
    sqlite_utils.Database(sys.argv[0] + ".db")["rows"].insert({"data": msgspec.json.encode(text)})
    Console().print(text)

typer.run(main)
"""
_PEAK = """
import resource, subprocess, sys
code = subprocess.call(sys.argv[2:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=open(sys.argv[1], "w"))
sys.exit(code)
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
    to_terminal: bool = False


def baseline_job(root: Path) -> Job:
    (root / "baseline.py").write_text(_BASELINE)
    return Job([sys.executable, str(root / "baseline.py"), "--text", "hi"])


def percentile(seconds: Sequence[float], share: int) -> float:
    return statistics.quantiles(seconds, n=100, method="inclusive")[share - 1]


def print_figures(baseline: float, figures: Sequence[Figure]) -> int:
    """Print a Markdown table, and return the exit code: 1 if a target is missed."""
    print(f"Baseline: {baseline:.3f} s\n\n| Work | Measured | Target |\n| --- | ---: | ---: |")
    for work, value, target, unit in figures:
        print(f"| {work} | {value:.2f} {unit} | {target:g} {unit}{' MISSED' * (value > target)} |")
    return int(any(figure.value > figure.target for figure in figures))


def run_job(root: Path, job: Job) -> float:
    """Return the seconds that it takes."""
    if job.save:
        shutil.copy(job.save, root / "game.db")
    reader, writer = os.openpty() if job.to_terminal else os.pipe()
    start = time.perf_counter()
    process = subprocess.Popen(job.arguments, stdout=writer, stdin=subprocess.DEVNULL)
    os.close(writer)
    with contextlib.suppress(OSError):  # which is how a terminal ends
        while os.read(reader, 2**16):
            pass
    code, seconds = process.wait(), time.perf_counter() - start
    os.close(reader)
    if code not in (DONE, WAITING):
        raise subprocess.CalledProcessError(code, job.arguments)
    return seconds


def peak_megabytes(root: Path, job: Job) -> float:
    """A child's peak counts its parent's memory too, so a small process starts the job."""
    report = root / "peak"
    run_job(
        root, job._replace(arguments=[sys.executable, "-c", _PEAK, str(report), *job.arguments])
    )
    return int(report.read_text()) / 2 ** (20 if sys.platform == "darwin" else 10)
