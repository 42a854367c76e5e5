"""Bonus tiles, contracts and crests: how they are written, and how a player names them."""

import re

from events.tiletum.position import UNKNOWN
from mautoma.engine.refusal import Illegal, Unreadable
from mautoma.engine.vocabulary import Vocabulary
from mautoma.engine.words import Words
from mautoma.tiletum import base_game
from mautoma.tiletum.codes import Breach
from projections.tiletum.table import Table

OTHER = "other"
KINDS = Vocabulary("tile", {OTHER: "o, plain", "crest": "", "contract": "c"})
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


def crest_of(tile: str) -> str | None:
    return tile.removeprefix("crest:") if tile.startswith("crest:") else None


def contract_points(tile: str) -> int | None:
    return int(tile.removeprefix("contract:")) if tile.startswith("contract:") else None


def crest_name(written: str) -> str:
    """A crest's name in a file."""
    words = Words(written)
    name = words.accept(CREST_COLOURS, whole=True) or words.any_word("crest")
    words.end()
    return name


def written_tile(written: str) -> str:
    """A tile in a file."""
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


def read_crest(words: Words, table: Table) -> str:
    seen = crests_in_sight(table)
    name = words.accept(Vocabulary("crest", seen) | CREST_COLOURS) or words.any_word("crest")
    return _one_of_six(name, seen)


def read_tile(words: Words, table: Table, word: str | None = None) -> str:
    """`other`, `red`, `crest lion`, `contract 3` or just `3`. `word` is its first word, if read."""
    if word is None and words.at_number():
        return f"contract:{words.number(1, 99)}"
    match word or words.pick(TILE_WORDS):
        case "other":
            return OTHER
        case "crest":
            return f"crest:{read_crest(words, table)}"
        case "contract":
            return f"contract:{0 if table.options.beat_your_score else words.number(1, 99)}"
        case colour:
            return f"crest:{_one_of_six(colour, crests_in_sight(table))}"


def read_tiles(words: Words, table: Table) -> list[str]:
    tiles = [read_tile(words, table)]
    while words:
        tiles.append(read_tile(words, table))
    return tiles


def _one_of_six(name: str, seen: list[str]) -> str:
    if name not in seen and len(seen) >= base_game.MOST_CRESTS:
        raise Illegal(Breach.SEVENTH_CREST, word=name, crests=seen)
    return name
