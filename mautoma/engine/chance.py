"""Chance that is the same in every process and every Python version."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Chance:
    """Numbers from a hash of a key, such as a seed, a stream's name and its count of draws."""

    def __init__(self, *key: str | int) -> None:
        self._key = msgspec.json.encode(key)
        self._used = 0

    def below(self, limit: int) -> int:
        self._used += 1
        digest = blake2b(self._key + self._used.to_bytes(8), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Mapping[T, Fraction]) -> T:
        """Pick one of the keys, each as often as its share of the weights."""
        mark = Fraction(self.below(2**32), 2**32) * sum(weights.values())
        totals = accumulate(weights.values())
        return next(key for key, total in zip(weights, totals, strict=True) if mark < total)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
