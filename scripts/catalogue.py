"""Brings each catalogue in `mautoma/locale/` up to date with the source, and compiles it.

New messages are added untranslated, and old ones dropped. The argument `de` starts `de.po`.
"""

import pkgutil
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import cli
import mautoma
from mautoma.engine import catalogues
from mautoma.engine.tokens import FILLERS
from mautoma.engine.vocabulary import Vocabulary

_SOURCES = [("**.py", "python"), ("**.html", "jinja2")]
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_UNFILLED_HEADERS = re.compile(
    rb'^"(Project|Report|POT?-|Last-|Language-|Generated).*\n', re.MULTILINE
)
_PRINTED_AS_THEY_ARE = ("seat", "owner", "filler", "small", "padding", "number")
_OTHER_WORDS = ("easy", "medium", "hard", "standard", "reduced", "canal", "rail")


def vocabularies() -> Iterator[Vocabulary[str]]:
    for module in pkgutil.walk_packages(mautoma.__path__, "mautoma."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, Vocabulary):
                yield value


def template() -> Catalog:
    """Every sentence in `cli`; then each word of the rules, as printed and as typed."""
    messages = Catalog()
    found = extract_from_dir(Path(cli.__file__).parent, _SOURCES, keywords=_KEYWORDS)
    for _file, _line, message, _comments, context in found:
        messages.add(message, context=context)
    listed = {(entry.kind, word) for v in vocabularies() for word, entry in v.entries.items()}
    listed.add(FILLERS)
    printed = {word for kind, word in listed if kind not in _PRINTED_AS_THEY_ARE and word.islower()}
    for word in sorted(printed.union(_OTHER_WORDS)):
        messages.add(word, context=catalogues.PRINTED)
    for kind, word in sorted(listed):
        messages.add(word, context=catalogues.typed_context(kind))
    return messages


def read(code: str) -> Catalog:
    path = catalogues.FOLDER / f"{code}.po"
    if path.exists():
        return read_po(BytesIO(path.read_bytes()))
    return Catalog(code, header_comment="", project="mautoma", fuzzy=False)


def update(code: str) -> None:
    messages, source = read(code), BytesIO()
    messages.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    for message in messages:
        message.flags.clear()
    write_po(source, messages, width=100, no_location=True, ignore_obsolete=True)
    text = _UNFILLED_HEADERS.sub(b"", source.getvalue())
    (catalogues.FOLDER / f"{code}.po").write_bytes(text)
    (catalogues.FOLDER / f"{code}.mo").write_bytes(catalogues.compile_catalogue(text))
    printed = [m for m in messages if m.id and m.context in (None, catalogues.PRINTED)]
    lacking = sum(not (all(m.string) if m.pluralizable and m.string else m.string) for m in printed)
    print(f"{code}.po: {lacking} of {len(printed)} messages to translate")


if __name__ == "__main__":
    for language in {*catalogues.languages()[1:], *sys.argv[1:]}:
        update(language)
