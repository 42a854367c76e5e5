"""Bonus tiles, contracts and crests: how they are written, and how a player names them."""

import re

from events.tiletum.position import UNKNOWN
from mautoma.engine.refusal import Cause, Illegal, Unreadable
from mautoma.notation.small_words import NONE, NUMBERS, SMALL
from mautoma.notation.tiletum.vocabulary import ON, PADDING, PLAIN, POINTS, SECTOR, TILES, TOWNS
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.codes import Breach
from mautoma.rules.tiletum.lookahead import after, after_number, at_count
from projections.tiletum.table import Table

OTHER = "other"
KINDS = Vocabulary(
    "tile",
    {
        OTHER: "o, plain; plain tile, plain one, bonus tile, plain bonus tile, other tile, "
        "ordinary, ordinary tile, normal, normal tile",
        "crest": "; shield, coat of arms",
        "contract": "c; contract tile",
    },
)
CREST, CONTRACT = KINDS.only(["crest"]), KINDS.only(["contract"])
# We do not know the six crests, so the player calls each by a colour or by any one word.
CREST_COLOURS = Vocabulary(
    "crest",
    {
        "black": "",
        "blue": "",
        "brown": "",
        "green": "",
        "grey": "gray",
        "orange": "",
        "pink": "",
        "purple": "",
        "red": "",
        "white": "",
        "yellow": "",
    },
)
TILE_WORDS = KINDS | CREST_COLOURS
_NO_NAMES = (TOWNS, KINDS, NONE, SMALL, NUMBERS, ON, SECTOR, PADDING)


def crest_of(tile: str) -> str | None:
    return tile.removeprefix("crest:") if tile.startswith("crest:") else None


def contract_points(tile: str) -> int | None:
    return int(tile.removeprefix("contract:")) if tile.startswith("contract:") else None


def spelt(tile: str) -> str:
    """A tile as an answer names it."""
    return "contract" if tile == "contract:0" else tile.replace(":", " ")


def crest_name(written: str) -> str:
    """Read a crest's name in a file."""
    words = Words(written)
    name = words.accept(CREST_COLOURS, whole=True) or words.any_word("crest")
    words.end()
    return name


def written_tile(written: str) -> str:
    """Read a tile in a file."""
    if written in (OTHER, UNKNOWN):
        return written
    if found := re.fullmatch(r"contract ?[: ] ?([0-9]{1,2})", written):
        return f"contract:{int(found[1])}"
    if found := re.fullmatch(r"crest ?[: ] ?(.+)", written):
        return f"crest:{crest_name(found[1])}"
    raise Unreadable(Breach.BAD_TILE, word=written[:40])


def crests_in_sight(table: Table) -> list[str]:
    held = {crest for side in table.sides.values() for crest in side.crests}
    lying = {crest for tiles in table.spots.values() for tile in tiles if (crest := crest_of(tile))}
    return sorted(held | lying)


def possible_crests(table: Table) -> list[str]:
    """The names to offer for a crest: those in use, and the colours until all six are."""
    seen = crests_in_sight(table)
    return seen if len(seen) >= base_game.MOST_CRESTS else sorted({*seen, *CREST_COLOURS})


def read_crest(words: Words, table: Table) -> str:
    if table.asks_outcomes and words.is_at(*_NO_NAMES) and not words.is_at(CREST_COLOURS):
        raise Unreadable(Cause.MISSING_WORD, kind=CREST_COLOURS.kind)
    seen = crests_in_sight(table)
    name = words.accept(Vocabulary("crest", seen) | CREST_COLOURS) or words.any_word("crest")
    return one_of_six(name, seen)


def read_tile(words: Words, table: Table, word: str | None = None) -> str:
    """Read `other`, `red`, `red crest`, `crest lion`, `contract 3`, `3-point contract` or just `3`.

    `word` is its first word, if that has been read.
    """
    if word is None and words.at_number() and not at_count(words):
        points = words.number(1, 99)
        if words.accept(POINTS, whole=True):
            words.accept(CONTRACT, whole=True)
        return f"contract:{points}"
    match word or words.accept(own_crest_names(table), whole=True) or words.pick(TILE_WORDS):
        case "other":
            return OTHER
        case "contract" if table.options.beat_your_score and not _at_points(words, table):
            return "contract:0"
        case "contract":
            points = words.number(1, 99)
            words.skip(POINTS)
            return f"contract:{points}"
        case "crest":
            name, is_open_ended = read_crest(words, table), True
            if name not in CREST_COLOURS:
                return f"crest:{name}"
        case named:
            name = one_of_six(named, crests_in_sight(table))
            is_open_ended = not (words.is_loose or table.asks_outcomes)
    if not (is_open_ended and _at_another_crest(words)):
        words.accept(CREST, whole=True)
    return f"crest:{name}"


def read_tiles(words: Words, table: Table) -> list[str]:
    tiles = [read_tile(words, table)]
    while words:
        tiles.append(read_tile(words, table))
    return tiles


def own_crest_names(table: Table) -> Vocabulary[str]:
    """The crests in sight that the player has called by a word which means nothing else."""
    names = (name for name in crests_in_sight(table) if not TILE_WORDS.matches(name))
    return Vocabulary("crest", names)


def one_of_six(name: str, seen: list[str]) -> str:
    if name not in seen and len(seen) >= base_game.MOST_CRESTS:
        raise Illegal(Breach.SEVENTH_CREST, word=name, crests=seen)
    return name


def _at_points(words: Words, table: Table) -> bool:
    """Whether a contract's points follow, although the game keeps none.

    In a list of facts a number is the next tile.
    """
    may_follow = words.at_number() and (table.practice or table.asks_outcomes)
    return may_follow and not after_number(words).is_at(TILES, PLAIN)


def _at_another_crest(words: Words) -> bool:
    """Whether `crest` begins a `crest lion`, and does not end the `red crest` before it."""
    rest = after(words, CREST)
    return rest is not None and bool(rest) and not (rest.at_number() or rest.is_at(*_NO_NAMES))
