"""Reading an outcome: `wien 3 points, blue crest`, `lyon 5+4`, `12 green`, `king, sector red`."""

import msgspec

from events.tiletum.box import Character
from mautoma.engine.refusal import Ambiguous, Cause, Illegal, Unreadable
from mautoma.notation.small_words import NONE
from mautoma.notation.tiletum.vocabulary import (
    CHARACTERS,
    ON,
    PLAIN,
    POINTS,
    REPORT_WORDS,
    SECTOR,
    TILES,
    TOWNS,
)
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import LooseWords, Words
from mautoma.rules.tiletum.automa.figures import TILES_TAKEN
from mautoma.rules.tiletum.codes import Breach
from mautoma.rules.tiletum.lookahead import after, at_number_after
from mautoma.rules.tiletum.outcomes.counts import (
    CONTRACTS,
    at_count_of_contracts,
    may_be_count,
    says_only,
    skip_article,
)
from mautoma.rules.tiletum.sources.brief import Brief
from mautoma.rules.tiletum.tiles import CONTRACT, OTHER, TILE_WORDS, own_crest_names, read_tile
from projections.tiletum.table import Table

IMPOSSIBLE = Vocabulary("outcome", {"impossible": "not possible", "cannot": "can t"})
MAP_WORDS = Vocabulary(
    "outcome",
    {
        "nowhere": "no town, no house, no pillar, no space, stays",
        "no points": "no point",
        "no tiles": "no tile, no bonus tiles",
        "nothing": "none, nothing else",
        "1 tile": "a tile, a single tile, a bonus tile",
        "1 plain": "a plain tile, a plain one",
        "empty": "no cathedral tile, no cathedral tiles, no cathedral",
    },
)
_NOTHING_TO_ADD = Vocabulary("outcome", {"no crests": "no crest, no contract, no contracts"})
_NOTHING = MAP_WORDS.only(["nothing"])
_MISSING = Vocabulary("outcome", ["missing"])
_CATHEDRAL_TILE = REPORT_WORDS.only(["cathedral"])
_ON_THE_MAP = (TOWNS | TILE_WORDS | MAP_WORDS.only(["nowhere"])).called("outcome")
_MOST = 99


class Outcome(msgspec.Struct):
    """What the player says that an action came to. None is "not named"."""

    is_impossible: bool = False
    sector_tile: str | None = None
    tiles: list[str] = []
    """From the map or the contract display, as far as they are named."""
    tile_count: int | None = None
    plain_count: int | None = None
    town: str | None = None
    """Where it built. Empty for nowhere."""
    points: int | None = None
    cathedral: tuple[int, ...] | None = None
    """The points of its top tile and its cost tile. Empty if it has no tile left."""
    character: Character | None = None


class OutcomeReader:
    """Reads the parts of one answer, in any order. `checks` says whether they can be true."""

    def __init__(self, words: Words, table: Table, brief: Brief) -> None:
        self.words, self.table, self.brief = words, table, brief
        self.outcome = Outcome()
        self._has_character = False
        self._says_no_more = False

    def read(self) -> Outcome:
        words = self.words
        if words.accept(IMPOSSIBLE, whole=True):
            return self._impossible()
        while words:
            skip_article(words)
            self._read_part()
        if self.brief.action == "character" and not self._has_character:
            raise Unreadable(Cause.MISSING_WORD, kind=CHARACTERS.kind)
        if self.brief.action != "contract":
            self._check_the_rest_is_plain()
        return self.outcome

    def _read_part(self) -> None:
        words = self.words
        if words.accept(SECTOR, whole=True):
            self._set("sector_tile", "sector", read_one_tile(words, self.table))
        elif self.brief.action == "character":
            self._character()
        elif words.is_at(_NOTHING_TO_ADD):
            words.skip(_NOTHING_TO_ADD)
        elif self.brief.action == "contract":
            self._from_the_display()
        elif at_number_after(words, _CATHEDRAL_TILE):
            words.skip(_CATHEDRAL_TILE)
        elif words.at_number():
            self._number()
        else:
            self._from_the_map()

    def _check_the_rest_is_plain(self) -> None:
        """`only a red crest` and `lyon, nothing` may mean no other tile, or only plain ones."""
        outcome, said = self.outcome, self.words.spoken
        is_counted = (outcome.tile_count, outcome.plain_count) != (None, None)
        is_closed = self._says_no_more or (outcome.tiles and says_only(self.words))
        if said and is_closed and not (is_counted or outcome.tiles[1:]):
            fewer = "1 tile" if outcome.tiles else "no tiles"
            raise Ambiguous(Cause.TWO_READINGS, readings=[said, f"{said} {fewer}"])

    def _impossible(self) -> Outcome:
        """`cannot build` may mean only that: the automa would then still take its tiles."""
        unpadded = LooseWords(self.words.text)
        is_plain = unpadded.accept(IMPOSSIBLE, whole=True) == "impossible" and not unpadded
        if self.brief.towns and not is_plain:
            raise Ambiguous(Cause.TWO_READINGS, readings=["nowhere", "impossible"])
        return Outcome(is_impossible=True)

    def _character(self) -> None:
        if self._has_character:
            self._tile_of_the_sector()
        elif not self.words.accept(NONE, whole=True):
            self.outcome.character = self.words.pick(CHARACTERS)
        self._has_character = True

    def _tile_of_the_sector(self) -> None:
        """Read `red crest from the sector`. Nothing else can come with a character."""
        typed = self.words.peek()
        is_tile = self.words.is_at(TILE_WORDS)
        if is_tile:
            self._add(read_tile(self.words, self.table))
        if self.outcome.tiles or not is_tile:
            raise Unreadable(Breach.ONE_CHARACTER, word=typed)

    def _from_the_display(self) -> None:
        words = self.words
        if words.accept(NONE, whole=True):
            self._set("tile_count", "none", 0)
        elif at_number_after(words, CONTRACTS) and self.brief.keeps_points:
            words.pick(CONTRACTS)
            self._contract(words.number(1, _MOST))
        elif not words.at_number():
            self._add(read_tile(words, self.table))
        elif at_count_of_contracts(words):
            self._counted_contracts()
        elif may_be_count(words):
            raise Ambiguous(Breach.COUNT_OR_POINTS, number=words.number(1, _MOST))
        else:
            self._contract(words.number(1, _MOST))

    def _counted_contracts(self) -> None:
        """Read `2 contracts`, and the points of each, which a game that keeps none can spare."""
        words = self.words
        count = words.number(1, _MOST)
        words.pick(CONTRACTS)
        if not (self.brief.keeps_points or words.at_number()):
            self.outcome.tiles += ["contract:0"] * count
            return
        for _each in range(count):
            skip_article(words)
            if not words.at_number():
                raise Unreadable(Breach.CONTRACT_POINTS_MISSING)
            self._contract(words.number(1, _MOST))

    def _contract(self, points: int) -> None:
        if self.words.accept(POINTS, whole=True):
            self.words.accept(CONTRACT, whole=True)
        self._add(f"contract:{points}")

    def _from_the_map(self) -> None:
        words = self.words
        if not words.is_at(MAP_WORDS) and words.accept(PLAIN, whole=True):
            self._is_from_the_sector(OTHER)
            return
        if words.accept(POINTS, whole=True):
            self._set("points", "points", words.number(0, _MOST))
            return
        if words.is_at(_NOTHING) and (self.brief.towns or self.outcome.tiles):
            words.skip(_NOTHING)
            self._says_no_more = True
            return
        whole = words.accept(MAP_WORDS | own_crest_names(self.table), whole=True)
        match word := whole or words.pick(_ON_THE_MAP):
            case "nowhere":
                self._set("town", "town", "")
            case "no points":
                self._set("points", "points", 0)
            case "no tiles" | "nothing":
                self._set("tile_count", "tiles", 0)
            case "1 tile" | "1 plain":
                self._set("tile_count" if word == "1 tile" else "plain_count", "tiles", 1)
            case "empty":
                self._set("cathedral", "cathedral", ())
            case _ if word in TOWNS:
                self._set("town", "town", word)
            case _:
                tile = read_tile(words, self.table, word)
                words.skip(TILES.only(["tile"]))
                self._add(tile)

    def _number(self) -> None:
        """A number needs its unit, except for the two of a cathedral."""
        words, number = self.words, self.words.number(0, _MOST)
        if self._at_points_of_contract(number):
            self._contract(number)
        elif words.accept(POINTS, whole=True):
            self._set("points", "points", number)
        elif words.accept(PLAIN, whole=True):
            self._set("plain_count", "tiles", number)
        elif words.accept(TILES, whole=True):
            is_missing = number <= TILES_TAKEN and words.accept(_MISSING, whole=True)
            self._set("tile_count", "tiles", TILES_TAKEN - number if is_missing else number)
        elif self.brief.action == "architect" and self.outcome.cathedral is None:
            self._cathedral(number)
        else:
            raise Ambiguous(Breach.BARE_NUMBER, number=number)

    def _at_points_of_contract(self, number: int) -> bool:
        """Whether the number just read is that of `3-point contract`."""
        rest = after(self.words, POINTS, CONTRACT)
        if rest is None:
            return False
        if self.words.is_at(POINTS.only(["point"])):
            return number != 1 or not rest.at_number()
        if not rest.at_number():  # `3 points and a contract`
            raise Ambiguous(Breach.BARE_NUMBER, number=number)
        return False

    def _cathedral(self, top: int) -> None:
        cost = self.words.number(0, _MOST) if self.words.at_number() else None
        if cost is None or self.words.is_at(TILES, PLAIN):
            raise Unreadable(Breach.CATHEDRAL_POINTS_MISSING)
        self.words.skip(POINTS)
        self.outcome.cathedral = (top, cost)

    def _add(self, tile: str) -> None:
        tile = _as_kept(tile, self.table)
        if not self._is_from_the_sector(tile):
            self.outcome.tiles.append(tile)

    def _is_from_the_sector(self, tile: str) -> bool:
        """Note the tile just read as the sector's, if `from the sector` follows it."""
        if after(self.words, ON, SECTOR) is None:
            return False
        self.words.pick(ON)
        self.words.pick(SECTOR)
        self._set("sector_tile", "sector", tile)
        return True

    def _set(self, part: str, word: str, value: object) -> None:
        if getattr(self.outcome, part) is not None:
            raise Illegal(Breach.PART_TWICE, word=word)
        setattr(self.outcome, part, value)


def read_one_tile(words: Words, table: Table) -> str:
    """Read the tile of a sector or the king track."""
    skip_article(words)
    return OTHER if words.accept(PLAIN, whole=True) else _as_kept(read_tile(words, table), table)


def _as_kept(tile: str, table: Table) -> str:
    """A contract loses its points in a game that keeps none."""
    is_pointless = table.options.beat_your_score and tile.startswith("contract:")
    return "contract:0" if is_pointless else tile
