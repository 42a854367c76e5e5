"""Running the programs that the build needs."""

import shutil
import subprocess
from pathlib import Path


class BuildError(Exception):
    """Says what went wrong, and what to do about it."""


def missing_tool() -> str | None:
    return next((name for name in ("node", "npm") if not shutil.which(name)), None)


def run(purpose: str, program: str, *arguments: str | Path) -> str:
    """Give a program's output. `purpose` completes "Could not ..." if it fails."""
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"Could not {purpose}: {program} is missing. Install Node.js 20 or later.")
    done = subprocess.run([path, *arguments], capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise BuildError(f"{done.stderr.strip()}\n\nCould not {purpose}; see above.")
    return done.stdout
