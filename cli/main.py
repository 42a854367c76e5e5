"""The `mautoma` command: runs one command, and turns every way it can end into an exit code."""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn


def main() -> NoReturn:
    # Importing the libraries is most of a command's time, and collecting garbage meanwhile
    # adds a tenth to it. So the imports happen here, with the collector off.
    gc.disable()
    from cli.execute import execute
    from cli.run import Run

    gc.freeze()
    gc.enable()
    arguments: Sequence[str] = sys.argv[1:]
    code = 0
    try:
        code = execute(Run(arguments), arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader has seen enough, as in `mautoma brass log | head`
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()
    sys.exit(code)
