"""The words that mean the same in every answer: small words, numbers, yes and no."""

from mautoma.notation.vocabulary import Vocabulary

SMALL = Vocabulary(
    "small",
    {"a": "an", "i": "my, we, it, its, s, is, was, are, there, just, also, some, for, please"},
)
"""None of these may carry meaning. `to` and `on` do: "king to 3" is not "king 3"."""

_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety"
NUMBERS = Vocabulary(
    "number",
    {str(n): name for n, name in enumerate(_NAMES.split())}
    | {f"{n}0": name for n, name in enumerate(_TENS.split(), start=3)},
)
AND = Vocabulary("small", ["and"])
"""A filler, so only `Words.passes` can see it."""

CARD_OR_TILE = Vocabulary(
    "padding",
    {"card": "tile, token, number, no, n, drew, drawn, flipped, got, shows, says, action"},
)
"""What may stand round the number of a card, as in `card 27`."""

POINTS = Vocabulary("padding", {"points": "point, pts, vp, vps, victory"})

YES_NO = Vocabulary(
    "yes-or-no",
    {
        "yes": "y; yeah, yep, ok, okay, sure, true, yup, correct, right",
        "no": "n; nope, false, nah, not true",
    },
)
NONE = Vocabulary("word", {"none": "no, nothing, empty"})
MORE = Vocabulary("word", {"plus": "add, up, more, forward, gain, gains"})
LESS = Vocabulary("word", {"back": "minus, down, less, fewer, subtract, lose, loses"})
TO = Vocabulary("word", {"to": "as, into, >; up to, down to, becomes, became, becoming"})
NOT = "no, not, without, don t, dont, didn t, didnt, doesn t, doesnt, can t, couldn t, aren t"
"""The ways to deny a thing, from which to make `phrases`."""
