"""Translation. A language is one gettext catalogue, `locale/CODE.po`."""

import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

CATALOGUES = Path(__file__).with_name("locale")
WORD = "word"
"""The gettext context of the words that a player may type."""

_STANDARD_WORD = re.compile(r"(?:light|dark) grey|[\w-]+")
_active = NullTranslations()


def languages() -> list[str]:
    return ["en", *sorted(path.stem for path in CATALOGUES.glob("*.po"))]


def locale_language() -> str:
    names = (os.environ.get(key) for key in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    if not name and sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    code = name[:2].lower()
    return code if code in languages() else "en"


def speak(code: str) -> None:
    global _active
    _active = _catalogue(code)


def spoken() -> str:
    return _active.info().get("language", "en")


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    import polib

    return GNUTranslations(BytesIO(polib.pofile(str(CATALOGUES / f"{code}.po")).to_binary()))


def N_(message: str) -> str:  # noqa: N802
    """Marks a message for the catalogue. It is translated when it is given to `_`."""
    return message


def _(message: str, /, **facts: object) -> str:
    return _FILLER.vformat(_active.gettext(message), (), facts)


def ngettext(one: str, many: str, count: int, /, **facts: object) -> str:
    return _FILLER.vformat(_active.ngettext(one, many, count), (), {"count": count, **facts})


def word(standard: object) -> str:
    """One of the rules' standard words, as the player would type it in their language."""
    return _active.pgettext(WORD, str(standard))


def words(standard: str) -> str:
    """An answer in standard words, as the player would type it in their language."""
    return _STANDARD_WORD.sub(lambda found: word(found[0]), standard)


def labels(standard: Iterable[object]) -> str:
    """Cards, tiles or a ladder's options, such as `crest:red`, as a list in words."""
    return ", ".join(words(str(label).replace(":", " ")) for label in standard)


class _Filler(Formatter):
    """Adds the formats `{x:word}`, `{x:words}` (a list of them), `{x:list}` and `{x:spaced}`."""

    def format_field(self, value: Any, format_spec: str) -> str:
        items: Iterable[object] = value
        match format_spec:
            case "word":
                return words(str(value))
            case "words":
                return ", ".join(words(str(item)) for item in items)
            case "list":
                return ", ".join(map(str, items))
            case "spaced":
                return " ".join(map(str, items))
        return format(value, format_spec)


_FILLER = _Filler()
