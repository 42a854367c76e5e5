"""The one file that reproduces a bug: the whole game, and the input that failed."""

import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from events.refusal import Refused
from mautoma.api.session import Session
from mautoma.files import replace_file
from mautoma.options.game import SetUpCrashed
from mautoma.saves.archive import jsonl
from mautoma.saves.names import numbered

__all__ = ["write_bug_file"]


def write_bug_file(
    folder: Path, game: Session | str, error: Exception, arguments: Sequence[str]
) -> Path | None:
    """Write the file to `folder`, or else to the temporary one. Return None if neither takes it.

    `game` is the title alone if no game was open. `arguments` are the command that failed.
    """
    import tempfile  # slow to load, and every command imports this module

    trace = "".join(traceback.format_exception(error))
    failure = jsonl.Failure(tuple(map(_encodable, arguments)), _encodable(trace))
    for place in (folder, Path(tempfile.gettempdir())):
        with suppress(Refused, OSError):
            place.mkdir(parents=True, exist_ok=True)
            taken = (path.stem for path in place.glob("bug-*.jsonl"))
            path = place / f"{next(numbered('bug', taken))}.jsonl"
            replace_file(path, _contents(game, error, failure))
            return path
    return None


def _contents(game: Session | str, error: Exception, failure: jsonl.Failure) -> bytes:
    if isinstance(game, Session):
        return game.export(failure).encode()
    started = error.started if isinstance(error, SetUpCrashed) else None
    return jsonl.export_start(game, started, failure)


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
