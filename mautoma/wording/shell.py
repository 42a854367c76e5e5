"""Commands that are printed to be pasted back, quoted for this platform's shell."""

import re
import shlex
import sys
from collections.abc import Iterable

_PLAIN_ON_WINDOWS = re.compile(r"[\w+=:./\\-]+")
_BACKSLASHES_BEFORE_A_QUOTE = re.compile(r'(\\+)(?="|\Z)')


def command_line(words: Iterable[str]) -> str:
    """Join the arguments of a command. Print the result unwrapped, or it will not paste back."""
    return " ".join(map(quoted, words))


def quoted(word: str) -> str:
    """Write one argument so that the player's shell passes it on unchanged."""
    return for_windows(word) if sys.platform == "win32" else for_posix(word)


def for_posix(word: str) -> str:
    """Quote for sh, and for zsh, which also expands a word that starts with an equals sign."""
    text = shlex.quote(word)
    return f"'{text}'" if text.startswith("=") else text


def for_windows(word: str) -> str:
    """Use double quotes, the only kind that cmd.exe and PowerShell share.

    No quoting keeps both from expanding their variables, `%NAME%` and `$name`.
    """
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    return '"' + _BACKSLASHES_BEFORE_A_QUOTE.sub(r"\1\1", word).replace('"', '""') + '"'
