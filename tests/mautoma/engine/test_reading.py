"""The two readings of a line."""

import pytest

from events.refusal import Refused
from mautoma.notation.reading import understand
from mautoma.notation.shapes import ListOf, Number, OneOf
from mautoma.notation.small_words import POINTS
from mautoma.notation.vocabulary import Vocabulary

PIECES = Vocabulary("word", {"architect": "", "merchant": "trader; dealer", "king": ""})
TWO_PIECES = ListOf(OneOf(PIECES), 2).read


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("a k", "architect king"),
        ("tr k", "merchant king"),
        ("a dealer and a king, please", "merchant king"),
    ],
)
def test_the_first_reading_wins_and_the_second_skips_small_words(typed, words):
    assert understand(typed, TWO_PIECES).words == words


@pytest.mark.parametrize("typed", ["deal king", "merchant blah king"])
def test_a_later_word_is_never_a_prefix_and_an_unknown_one_never_skipped(typed):
    with pytest.raises(Refused) as raised:
        understand(typed, TWO_PIECES)
    assert raised.value.facts["word"] in ("deal", "blah")


@pytest.mark.parametrize(
    ("typed", "number"),
    [("221 points", 221), ("twelve", 12), ("twenty-one pts", 21), ("ho sei punti", 6)],
)
def test_numbers(typed, number):
    assert understand(typed, Number(0, 999).read, padding=[POINTS]) == (number, str(number))


@pytest.mark.parametrize("typed", ["king to 3", "king a 3", "king on 3"])
def test_a_word_that_changes_what_a_number_means_is_not_skipped(typed):
    with pytest.raises(Refused):
        understand(typed, lambda words: (words.pick(PIECES), words.number(0, 9)))


def test_two_legal_readings_are_both_offered_and_one_is_taken():
    def either(words):
        number = words.number(0, 99)
        return [f"{number} 1", f"1 {number}", "99 99"]

    with pytest.raises(Refused) as raised:
        understand("two", ListOf(Number(0, 9), 2).read, either)
    assert (raised.value.code, raised.value.facts) == ("two-readings", {"readings": ["2 1", "1 2"]})
    assert understand("one", ListOf(Number(0, 9), 2).read, either).words == "1 1"
