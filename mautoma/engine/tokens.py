"""Splitting a line into words and numbers, whatever its letter case, accents and punctuation."""

import re
import unicodedata
from typing import NamedTuple

_TOKEN = re.compile(r"(?<![^\W_])-[0-9]+|[0-9]+|[^\W\d_]+|\d+|>")
_FILLERS = frozenset({"and", "at", "e", "in", "of", "the", "then", "poi"})


class Token(NamedTuple):
    """`joined` says that no space or comma parts it from the token before."""

    text: str
    joined: bool


def tokens(text: str) -> list[Token]:
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.replace("−", "-").replace("→", ">"))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return [
        Token(token, joined=bool(place))
        for chunk in re.split(r"[\s,;]+", re.sub(r"\s*\+\s*", "+", text.casefold()))
        for place, token in enumerate(_TOKEN.findall(chunk))
        if token not in _FILLERS
    ]
