"""Looking further along an answer without reading it."""

from copy import deepcopy

from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words

_ANY = 10**9


def after_number(words: Words) -> Words:
    """What follows the number that comes next."""
    rest = deepcopy(words)
    rest.number(-_ANY, _ANY)
    return rest


def after(words: Words, *vocabularies: Vocabulary[str]) -> Words | None:
    """What follows a whole word of each vocabulary in turn, if those come next."""
    if not words.is_at(vocabularies[0]):
        return None
    rest = deepcopy(words)
    return rest if all(rest.accept(each, whole=True) for each in vocabularies) else None


def at_number_after(words: Words, *vocabularies: Vocabulary[str]) -> bool:
    rest = after(words, *vocabularies)
    return rest is not None and rest.at_number()


def at_count(words: Words) -> bool:
    """Whether a number in words comes next. Before a thing, it says how many."""
    return words.at_number() and (words.peek() or "").isalpha()
