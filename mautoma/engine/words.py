"""Reading answers as people type them: any case, no accents, prefixes, English or Italian."""

import re
from collections.abc import Iterable
from typing import TypeVar

from mautoma.engine.refusal import Ambiguous, Cause, Illegal, Unreadable
from mautoma.engine.tokens import tokens
from mautoma.engine.vocabulary import Vocabulary

W = TypeVar("W", bound=str)

_NUMBER = re.compile(r"-?[0-9]{1,9}")
_LONGEST_NAME = 3


def once_each(words: Iterable[W]) -> list[W]:
    seen: dict[W, None] = {}
    for word in words:
        if word in seen:
            raise Illegal(Cause.NAMED_TWICE, word=word)
        seen[word] = None
    return list(seen)


class Words:
    """A line being read from left to right. `spoken` is the same line in standard spelling,
    which is what the log keeps."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._left = tokens(text)[::-1]
        self._said: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._left)

    @property
    def spoken(self) -> str:
        return " ".join(self._said)

    def accept(self, vocabulary: Vocabulary[W], *, whole: bool = False) -> W | None:
        """Take the next word if it is one of these. `whole` allows no prefix."""
        if exact := self._exact(vocabulary):
            return self._take(*exact)
        if whole or not self._left or self.at_number():
            return None
        found = vocabulary.matches(self._left[-1].text)
        if len(found) > 1:
            raise Ambiguous(Cause.AMBIGUOUS, word=self._left[-1].text, options=found)
        return self._take(1, found[0]) if found else None

    def pick(self, vocabulary: Vocabulary[W]) -> W:
        if (word := self.accept(vocabulary)) is not None:
            return word
        if not self._left:
            raise Unreadable(Cause.MISSING_WORD, kind=vocabulary.kind)
        raise vocabulary.unknown(self._left[-1].text)

    def picks(self, vocabulary: Vocabulary[W], count: int) -> list[W]:
        """Exactly so many different words, and nothing else."""
        picked: list[W] = []
        while self:
            picked.append(self.pick(vocabulary))
        if len(once_each(picked)) != count:
            raise Illegal(Cause.WRONG_COUNT, wanted=count, given=len(picked))
        return picked

    def is_at(self, *vocabularies: Vocabulary[str]) -> bool:
        """Whether the next word, written out in full, is one of these."""
        return any(map(self._exact, vocabularies))

    def at_number(self) -> bool:
        return bool(self._left) and _NUMBER.fullmatch(self._left[-1].text) is not None

    def number(self, low: int, high: int) -> int:
        if not self.at_number():
            raise Unreadable(Cause.MISSING_NUMBER, low=low, high=high)
        number = int(self._left[-1].text)
        if not low <= number <= high:
            raise Illegal(Cause.OUT_OF_RANGE, number=number, low=low, high=high)
        self._take(1, str(number))
        return number

    def numbers(self, count: int, low: int, high: int) -> list[int]:
        """Exactly so many numbers, and nothing else."""
        found = []
        while self:
            found.append(self.number(low, high))
        if len(found) != count:
            raise Illegal(Cause.WRONG_COUNT, wanted=count, given=len(found))
        return found

    def split_digits(self) -> None:
        """From here on, read 123 as 1 2 3."""
        self._left = tokens(
            re.sub(r"[0-9]", r" \g<0> ", " ".join(t.text for t in self._left[::-1]))
        )[::-1]

    def any_word(self, kind: str) -> str:
        if not self._left or not self._left[-1].text.isalpha():
            raise Unreadable(Cause.MISSING_WORD, kind=kind)
        return self._take(1, self._left[-1].text[:20])

    def quote_rest(self, after: str) -> str:
        """The player's own wording, as typed: all that follows the keyword `after` (a pattern)."""
        wording = " ".join(re.split(after, self.text, maxsplit=1, flags=re.IGNORECASE)[-1].split())
        if not self._left or not wording.isprintable():
            raise Unreadable(Cause.MISSING_WORD, kind="wording")
        return self._take(len(self._left), wording[:200].strip())

    def skip(self, vocabulary: Vocabulary[str]) -> None:
        """Pass over a word that adds nothing."""
        if self.accept(vocabulary, whole=True):
            self._said.pop()

    def end(self) -> None:
        if self._left:
            raise Unreadable(Cause.EXTRA_WORD, word=self._left[-1].text[:40])

    def _exact(self, vocabulary: Vocabulary[W]) -> tuple[int, W] | None:
        for length in range(min(_LONGEST_NAME, len(self._left)), 0, -1):
            typed = vocabulary.spelling(self._left[: -length - 1 : -1])
            if typed in vocabulary.spellings:
                return length, vocabulary.spellings[typed]
        return None

    def _take(self, length: int, word: W) -> W:
        del self._left[-length:]
        self._said.append(word)
        return word


YES_NO = Vocabulary("yes-or-no", {"yes": "y", "no": "n"})
NONE = Vocabulary("word", {"none": "no, nothing, empty"})
TO = Vocabulary("word", {"to": "as, into, >"})
