"""The `mautoma` command."""

import gc
import sys
from typing import NoReturn

_UNUSED = ("numpy", "pandas")
"""sqlite-utils imports these wherever they are installed, which slows every command."""
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""More than a turn's imports make. They are most of its time, and leave no garbage to collect."""


def main() -> NoReturn:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    sys.modules.update(dict.fromkeys(_UNUSED))  # type: ignore[arg-type]  # None fails an import
    try:
        from cli.terminal.process import run

        code = run(sys.argv[1:])
    except KeyboardInterrupt:  # even while the libraries load
        code = 130
    gc.freeze()  # nothing is left worth collecting on the way out
    sys.exit(code)
