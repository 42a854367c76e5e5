"""The `mautoma` command."""

import gc
import sys
from typing import NoReturn

_UNUSED = ("numpy", "pandas")
"""sqlite-utils imports these wherever they are installed, which slows every command."""


def main() -> NoReturn:
    try:
        code = _run()
    except KeyboardInterrupt:  # even while the libraries load
        code = 130
    gc.freeze()  # nothing is left worth collecting on the way out
    sys.exit(code)


def _run() -> int:
    # Importing the libraries is most of a command's time, and collecting garbage meanwhile
    # adds to it. So the imports happen here, with the collector off.
    gc.disable()
    sys.modules.update(dict.fromkeys(_UNUSED))  # type: ignore[arg-type]  # None fails an import
    from cli.terminal.process import run

    gc.freeze()
    gc.enable()
    return run(sys.argv[1:])
