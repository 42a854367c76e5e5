"""The licences of all that the app holds, as one text."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZipFile

from mautoma import __version__
from scripts.app.downloads import PYODIDE

_HERE = Path(__file__).parent
_LICENCE = re.compile(r"\.dist-info/(licenses/.*[^/]|LICENSE[^/]*)$")


def licence_text(wheels: Iterable[Path]) -> str:
    """Pyodide's package has no licence files, so those of its parts are kept in `licences/`."""
    sections = [(f"mautoma {__version__}", (_HERE.parents[1] / "LICENSE").read_text("utf-8"))]
    for path in sorted((_HERE / "licences").iterdir()):
        sections.append((f"Pyodide {PYODIDE.version}: {path.stem}", path.read_text("utf-8")))
    sections += (section for wheel in wheels for section in _of_wheel(wheel))
    return "\n\n".join(f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{text}" for name, text in sections)


def _of_wheel(wheel: Path) -> Iterator[tuple[str, str]]:
    name, version, *_tags = wheel.stem.split("-")
    with ZipFile(wheel) as archive:
        for path in filter(_LICENCE.search, archive.namelist()):
            yield f"{name} {version}: {Path(path).name}", archive.read(path).decode()
