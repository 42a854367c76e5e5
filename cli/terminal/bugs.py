"""The one file that reproduces a bug: the whole game, and the input that failed."""

import tempfile
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cli.terminal.context import Context
from events.refusal import Refused
from mautoma.files.writing import replace_file
from mautoma.options.game import SetUpCrashed
from mautoma.saves import names
from mautoma.saves.archive import jsonl as archive
from mautoma.wording.language import _

_LOCAL_OPTIONS = ("--saves", "--name")


def report_bug(context: Context, error: Exception) -> str:
    trace = "".join(traceback.format_exception(error))
    failure = archive.Failure(tuple(map(_text, _portable(context.attempt))), _text(trace))
    for folder in (context.saves.path, Path(tempfile.gettempdir())):
        with suppress(Refused, OSError):
            folder.mkdir(parents=True, exist_ok=True)
            taken = (path.stem for path in folder.glob("bug-*.jsonl"))
            path = folder / f"{next(names.numbered('bug', taken))}.jsonl"
            replace_file(path, _contents(context, error, failure))
            return _(
                "That is a bug in mautoma. Your game is unchanged. "
                "Please report it, and attach this file: {path}",
                path=path,
            )
    return _(
        "That is a bug in mautoma. Your game is unchanged. Please report: {error}",
        error=repr(error),
    )


def _contents(context: Context, error: Exception, failure: archive.Failure) -> bytes:
    if context.session:
        return context.session.export(failure).encode()
    started = error.started if isinstance(error, SetUpCrashed) else None
    return archive.export_start(context.title, started, failure)


def _portable(arguments: list[str]) -> Iterator[str]:
    """Less the options that pick a folder or a save on this machine."""
    for before, argument in zip(["", *arguments], arguments, strict=False):
        if before not in _LOCAL_OPTIONS and argument.partition("=")[0] not in _LOCAL_OPTIONS:
            yield argument


def _text(text: str) -> str:
    return text.encode(errors="replace").decode()
