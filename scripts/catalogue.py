"""Brings each catalogue in `cli/locale/` up to date with the source, or starts a new one.

uv run python -m scripts.catalogue       # adds new messages, untranslated; drops old ones
uv run python -m scripts.catalogue de    # also starts de.po
"""

import pkgutil
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import polib
from babel.messages.extract import extract_from_file

import mautoma
from cli.language import CATALOGUES, WORD, languages
from mautoma.engine.words import Vocabulary

_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
_NOT_TRANSLATED = ("town", "seat", "level", "owner")
_OTHER_WORDS = ("easy", "medium", "hard", "standard", "reduced", "canal", "rail", "drawn")


def vocabularies() -> Iterator[Vocabulary[str]]:
    for module in pkgutil.walk_packages(mautoma.__path__, "mautoma."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, Vocabulary):
                yield value


def messages() -> list[polib.POEntry]:
    """Every sentence in `cli`, then the standard words of the rules."""
    found = {}
    for path in sorted(CATALOGUES.parent.rglob("*.py")):
        for _line, message, _comments, _context in extract_from_file("python", path, _KEYWORDS):
            if isinstance(message, tuple) and all(message[:2]):
                plural = {"msgid_plural": message[1], "msgstr_plural": {0: "", 1: ""}}
                found[message[0]] = polib.POEntry(msgid=message[0], **plural)
            elif isinstance(message, str):
                found[message] = polib.POEntry(msgid=message)
    towns = {w for v in vocabularies() if v.kind in _NOT_TRANSLATED for w in v.aliases}
    words = {w for v in vocabularies() for w in v.aliases if w.islower() and w not in towns}
    words |= {*_OTHER_WORDS, "fair"}
    return [*found.values(), *(polib.POEntry(msgctxt=WORD, msgid=w) for w in sorted(words))]


def update(path: Path) -> None:
    old = polib.pofile(str(path)) if path.exists() else polib.POFile()
    new = polib.POFile(wrapwidth=100)
    new.metadata = old.metadata or {
        "Language": path.stem,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    translated = {(entry.msgctxt, entry.msgid): entry for entry in old}
    for entry in messages():
        new.append(translated.get((entry.msgctxt, entry.msgid), entry))
    new.save(str(path))
    print(f"{path.name}: {len(new.untranslated_entries())} of {len(new)} messages to translate")


if __name__ == "__main__":
    for code in {*languages()[1:], *sys.argv[1:]}:
        update(CATALOGUES / f"{code}.po")
