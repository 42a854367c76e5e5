"""Telling how many tiles an outcome names from how many points they give."""

from mautoma.notation.small_words import NUMBERS, SMALL
from mautoma.notation.tokens import tokens
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum.lookahead import after, after_number, at_count, at_number_after
from mautoma.rules.tiletum.tiles import CONTRACT, CREST, CREST_COLOURS

CONTRACTS = Vocabulary("outcome", ["contract", "contracts"])
_SEVERAL = CONTRACTS.only(["contracts"])
_A, _ONE, _ONE_OR_TWO = SMALL.only(["a"]), NUMBERS.only(["1"]), NUMBERS.only(["1", "2"])
_ONLY = Vocabulary("outcome", {"only": "just"})


def skip_article(words: Words) -> None:
    """Pass over the first word of `a 4-point contract`, `one red crest` or `uno stemma`."""
    if at_number_after(words, _A):
        words.skip(_A)
    rest = after(words, _ONE) if at_count(words) else None
    if rest is not None and rest.is_at(CREST, CREST_COLOURS, CONTRACT):
        words.skip(_ONE)


def at_count_of_contracts(words: Words) -> bool:
    """Whether the next number is that of `2 contracts`, not of `12, contract 2`."""
    rest = after_number(words)
    return rest.is_at(_SEVERAL) or (rest.is_at(CONTRACTS) and not at_number_after(rest, CONTRACTS))


def may_be_count(words: Words) -> bool:
    """Whether the next number is in doubt, as in `two 12s`, `1 contract 12` or `1 red crest`."""
    rest = after_number(words)
    if words.is_at(_ONE_OR_TWO) and at_count(words) and rest.at_number():
        return not at_count(rest)
    is_at_tile = rest.is_at(CONTRACTS, CREST) or after(rest, CREST_COLOURS, CREST) is not None
    return words.is_at(_ONE) and is_at_tile


def says_only(words: Words) -> bool:
    """Whether the line has such a word anywhere. It is otherwise passed over."""
    return any(token.text in _ONLY.all_spellings for token in tokens(words.text))
