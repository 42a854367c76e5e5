"""Sets up `.venv` in the checkout if need be, then runs one of its programs. Needs only Python.

python3 scripts/run.py mautoma brass play
python3 scripts/run.py pytest
"""

from __future__ import annotations  # so that an older Python gets as far as the version check

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
LOCK = ROOT / "requirements.lock"
INTERRUPTED = 130


def set_up(extras: str) -> None:
    """The versions are those of the lock file. A stamp saves asking pip again."""
    wanted = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    stamp = VENV / f"installed{extras}-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if stamp.exists():
        return
    print("Setting up .venv; this happens once.", file=sys.stderr)
    pip = [str(PROGRAMS / "python"), "-m", "pip"]
    if subprocess.call([sys.executable, "-m", "venv", VENV], stdout=subprocess.DEVNULL):
        # Debian's Python has no ensurepip, but may have a pip of its own.
        subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", VENV])
        pip = [sys.executable, "-m", "pip", "--python", str(PROGRAMS / "python")]
    install = ["install", "--quiet", "--disable-pip-version-check", "-c", LOCK.name]
    subprocess.check_call([*pip, *install, "-e", f".{extras}"], cwd=ROOT, stdout=sys.stderr)
    stamp.touch()


def main(arguments: list[str]) -> int | str:
    if sys.version_info < (3, 11):  # noqa: UP036
        return "mautoma needs Python 3.11 or later."
    if not arguments:
        return __doc__ or ""
    try:
        set_up("" if arguments[0] == "mautoma" else "[dev]")
    except subprocess.CalledProcessError:
        return "The set-up failed; see above. On Debian or Ubuntu, install python3-venv first."
    except KeyboardInterrupt:
        return INTERRUPTED
    command = [str(PROGRAMS / arguments[0]), *arguments[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the program too, which takes it
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
