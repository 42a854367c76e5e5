"""The second reading of lists: counts in words, pairs of fair tiles and either word order."""

import re
from collections.abc import Iterator, Sequence

from mautoma.engine.refusal import Illegal
from mautoma.notation.small_words import NONE
from mautoma.notation.tiletum.vocabulary import ACTIONS, FAIR_TILES, ON, PADDING, PLAIN, TOWNS
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import LooseWords, Words
from mautoma.rules.tiletum.codes import Breach
from mautoma.rules.tiletum.lookahead import after_number, at_count
from mautoma.rules.tiletum.tiles import OTHER, TILE_WORDS, own_crest_names, read_tile, spelt
from mautoma.rules.tiletum.worded import Rephrase
from projections.tiletum.table import Table

TOWN_OR_TILE = (TOWNS | TILE_WORDS).called("town-or-tile")
_MOST_ALIKE = 14


def counted_numbers(low: int, high: int) -> Rephrase:
    """`two 3s` is `3 3`. A number in words that no digit follows stands for itself."""

    def rephrase(words: Words) -> list[str]:
        if high < 10:
            words.split_digits()
        numbers: list[int] = []
        while words:
            if words.accept(NONE, whole=True):
                return [" ".join([*map(str, numbers), "none"])]
            count = words.number(1, _MOST_ALIKE) if _at_count_of_digits(words) else 1
            numbers += [words.number(low, high)] * count
        return [" ".join(map(str, numbers))]

    return rephrase


def counted_tiles(words: Words, table: Table, *, towns: bool = False) -> list[str]:
    """`two plain tiles` is `other other`. With `towns`, they may stand among the tiles."""
    said: list[str] = []
    while words:
        if words.accept(NONE, whole=True):
            said.append("none")
        elif words.at_number():
            said += _several_alike(words, table)
        elif not towns or words.is_at(own_crest_names(table)):
            said.append(spelt(read_tile(words, table)))
        else:
            word = words.pick(TOWN_OR_TILE)
            said.append(word if word in TOWNS else spelt(read_tile(words, table, word)))
    return [" ".join(said)]


def tiles_on_faces(words: Words, table: Table) -> list[str]:
    """`red crest on 2` and `merchant red` are `2 red`."""
    said: list[str] = []
    while words:
        if words.accept(NONE | PLAIN, whole=True):
            said.append("none")
            continue
        words.skip(ON)
        if _starts_with_face(words):
            face, tile = read_face(words, table), read_tile(words, table)
        else:
            tile = read_tile(words, table)
            words.skip(ON)
            face = read_face(words, table)
        said.append(f"{face} {spelt(tile)}")
    return [" ".join(said)]


def read_face(words: Words, table: Table) -> int:
    """Read a sector of the wheel, by its face or by its action."""
    return words.number(1, 6) if words.at_number() else face_of(table, words.pick(ACTIONS))


def face_of(table: Table, action: str) -> int:
    if not table.wheel:
        raise Illegal(Breach.WHEEL_UNKNOWN, action=action)
    return [*map(str, table.wheel)].index(action) + 1


def paired_fairs(words: Words) -> list[str]:
    """Each way in which neighbours, such as `houses and pillars`, could be one fair.

    No pair has a comma in it.
    """
    _all_of(words, FAIR_TILES)
    readings: list[list[str]] = [[]]
    for part in re.split("[,;]", words.text):
        tiles = _all_of(LooseWords(part, [PADDING]), FAIR_TILES)
        readings = [done + more for done in readings for more in _pairings(tiles)][:64]
    return [", ".join(tiles) for tiles in sorted(readings, key=len)]


def _pairings(tiles: Sequence[str]) -> Iterator[list[str]]:
    if not 2 <= len(tiles) <= 8:
        yield list(tiles)
        return
    yield from ([tiles[0], *rest] for rest in _pairings(tiles[1:]))
    if pair := FAIR_TILES.spellings.get("-".join(tiles[:2])):
        yield from ([pair, *rest] for rest in _pairings(tiles[2:]))


def _all_of(words: Words, vocabulary: Vocabulary[str]) -> list[str]:
    found = []
    while words:
        found.append(words.pick(vocabulary))
    return found


def _several_alike(words: Words, table: Table) -> list[str]:
    if after_number(words).is_at(PLAIN):
        count = words.number(1, _MOST_ALIKE)
        words.pick(PLAIN)
        return [OTHER] * count
    count = words.number(1, _MOST_ALIKE) if at_count(words) else 1
    return [spelt(read_tile(words, table))] * count


def _at_count_of_digits(words: Words) -> bool:
    return at_count(words) and (rest := after_number(words)).at_number() and not at_count(rest)


def _starts_with_face(words: Words) -> bool:
    if words.at_number():
        rest = after_number(words)
        return rest.is_at(TILE_WORDS) or rest.at_number() or not rest
    return words.is_at(ACTIONS) and not words.is_at(TILE_WORDS)
