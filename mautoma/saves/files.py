"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from events.refusal import Refused
from mautoma.engine.faults import Fault


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A scratch name beside `path`. It is gone afterwards, whatever happens."""
    draft = path.parent / f".draft-{os.urandom(6).hex()}"
    try:
        yield draft
    except (OSError, ValueError) as error:
        detail = getattr(error, "strerror", None) or error
        raise Refused(Fault.UNWRITABLE, path=path, detail=detail) from error
    finally:
        with suppress(OSError, ValueError):
            draft.unlink(missing_ok=True)


def replace_file(path: Path, data: bytes) -> None:
    with draft_of(path) as draft:
        if path.is_char_device() or path.is_fifo():
            path.write_bytes(data)
            return
        if path.is_symlink():
            replace_file(Path(os.path.realpath(path)), data)
            return
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def claim(draft: Path, path: Path) -> bool:
    """Give the draft its name, unless a file already has that name."""
    try:
        os.link(draft, path)
    except FileExistsError:
        return False
    except OSError:  # some file systems have no hard links
        if path.exists():
            return False
        draft.rename(path)
    return True
