"""Understanding a whole line, in two readings. Nothing is guessed.

The first reading is strict. Scripts and old logs rely on it, so what it accepts keeps its meaning
for ever. Only if it refuses does the second begin, which is forgiving: it puts the line into
standard words, and hands those to the first. So the log always holds words that read strictly.
"""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from events.refusal import Refused
from mautoma.engine.refusal import Ambiguous, BadAnswer, Cause, Unreadable
from mautoma.notation.small_words import SMALL
from mautoma.notation.tokens import tokens, with_word_replaced
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import LooseWords, Words

T = TypeVar("T")

Rephrase = Callable[[Words], Sequence[str]]
"""Takes loose words, and gives each answer that they could mean, in standard words."""


class Reading(NamedTuple, Generic[T]):
    """What a line means, and its standard spelling, which is what the log keeps."""

    meaning: T
    words: str


def read_strictly(text: str, read: Callable[[Words], T]) -> Reading[T]:
    words = Words(text)
    meaning = read(words)
    words.end()
    return Reading(meaning, words.spoken)


def understand(
    text: str,
    read: Callable[[Words], T],
    rephrase: Rephrase | None = None,
    padding: Sequence[Vocabulary[str]] = (),
) -> Reading[T]:
    """Read a line, or raise the `BadAnswer` that best names the cause.

    Without `rephrase`, the second reading is `read` itself, on loose words.
    """
    try:
        return read_strictly(text, read)
    except BadAnswer as first:
        try:
            return _read_loosely(LooseWords(text, padding), read, rephrase)
        except BadAnswer as second:
            raise _clearer(first, second) from None


def other_readings(
    text: str,
    read: Callable[[Words], T],
    rephrase: Rephrase | None,
    padding: Sequence[Vocabulary[str]],
) -> list[str]:
    """What else a line that reads strictly could mean: `a` is an article as well as a prefix."""
    try:
        first = read_strictly(text, read)
        if tokens(text) == tokens(first.words):
            return []
        seconds = _loose_readings(LooseWords(text, padding), read, rephrase)
    except BadAnswer:
        return []
    return [second.words for second in seconds if second.meaning != first.meaning]


def suggested_line(typed: str, refusal: Refused) -> str | None:
    """The line that was typed, with the word that the refusal offers in place of a misspelt one."""
    if refusal.case != Cause.MISSPELT:
        return None
    return with_word_replaced(typed, str(refusal.facts["word"]), str(refusal.facts["near"]))


def _clearer(first: BadAnswer, second: BadAnswer) -> BadAnswer:
    """The refusal of the reading that understood more."""
    if not isinstance(second, Unreadable):
        return second
    is_at_small_word = first.case == Cause.AMBIGUOUS and first.facts["word"] in SMALL.all_spellings
    if not (isinstance(first, Unreadable) or is_at_small_word):
        return first
    if first.code != second.code:  # a line that is still unreadable keeps its released code
        second.facts["case"], second.code = second.case, first.code
    return second


def _read_loosely(
    words: Words, read: Callable[[Words], T], rephrase: Rephrase | None
) -> Reading[T]:
    first, *others = _loose_readings(words, read, rephrase)
    if others:
        raise Ambiguous(Cause.TWO_READINGS, readings=[each.words for each in (first, *others)])
    return first


def _loose_readings(
    words: Words, read: Callable[[Words], T], rephrase: Rephrase | None
) -> list[Reading[T]]:
    """At least one. Raises `BadAnswer` if there is none."""
    if rephrase:
        candidates = rephrase(words)
    else:
        read(words)
        candidates = [words.spoken]
    words.end()
    readings: dict[str, Reading[T]] = {}
    refusals: list[BadAnswer] = []
    for candidate in candidates:
        try:
            reading = read_strictly(candidate, read)
            readings[reading.words] = reading
        except BadAnswer as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0] if refusals else Unreadable(Cause.NO_ANSWER)
    return list(readings.values())
