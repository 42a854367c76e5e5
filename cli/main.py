"""The `mautoma` command."""

import errno
import gc
import os
import sys
from contextlib import suppress
from typing import NoReturn

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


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
    from cli.terminal.execute import execute
    from cli.terminal.output import Output
    from cli.terminal.reply import DONE, REFUSED
    from cli.wording.language import _

    gc.freeze()
    gc.enable()
    nowhere = open(os.devnull, "w")  # noqa: PTH123, SIM115
    sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    code = DONE
    try:
        code = execute(sys.argv[1:])
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in _CLOSED_PIPE:  # which only means that the reader has seen enough
            Output(sys.stderr).line(_("The system refused: {detail}", detail=error))
            code = REFUSED
        with suppress(OSError):
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
    return code
