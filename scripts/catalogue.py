"""Brings each catalogue in `cli/locale/` up to date with the source, or starts a new one.

New messages are added untranslated, and old ones dropped. The argument `de` starts `de.po`.
"""

import ast
import pkgutil
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import polib

import mautoma
from cli.language import CATALOGUES, WORD, languages
from mautoma.engine.words import Vocabulary

_NOT_TRANSLATED = ("seat", "owner")
_OTHER_WORDS = ("easy", "medium", "hard", "standard", "reduced", "canal", "rail")


def vocabularies() -> Iterator[Vocabulary[str]]:
    for module in pkgutil.walk_packages(mautoma.__path__, "mautoma."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, Vocabulary):
                yield value


def messages() -> list[polib.POEntry]:
    """Every sentence in `cli`, then the standard words of the rules. Towns keep their names."""
    found = {}
    for path in sorted(CATALOGUES.parent.rglob("*.py")):
        calls = (
            node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)
        )
        for call in sorted(calls, key=lambda call: call.lineno):
            match ast.unparse(call.func), call.args:
                case "ngettext", [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
                    forms = {0: "", 1: ""}
                    found[one] = polib.POEntry(msgid=one, msgid_plural=many, msgstr_plural=forms)
                case "_" | "N_", [ast.Constant(str(message))]:
                    found[message] = polib.POEntry(msgid=message)
    words = {w for v in vocabularies() if v.kind not in _NOT_TRANSLATED for w in v.aliases}
    words = {word for word in words if word.islower()} | set(_OTHER_WORDS)
    return [*found.values(), *(polib.POEntry(msgctxt=WORD, msgid=w) for w in sorted(words))]


def update(path: Path) -> None:
    old = polib.pofile(str(path)) if path.exists() else polib.POFile()
    new = polib.POFile(wrapwidth=100)
    new.header = old.header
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
