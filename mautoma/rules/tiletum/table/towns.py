"""The tiles and cathedrals of the towns, for a game that asks for facts."""

import re
from collections.abc import Sequence

from events.tiletum.moves import CathedralSet, TilesLaid, TownPassedOver
from events.tiletum.position import UNKNOWN, Cathedral, Seat
from mautoma.engine.refusal import Illegal, Unreadable
from mautoma.engine.turn import Turn
from mautoma.notation.shapes import Field, Form, ListOf, Number
from mautoma.notation.small_words import NONE, POINTS
from mautoma.notation.tiletum.vocabulary import ALL_TOWNS, PADDING, TOWNS
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.codes import Ask, Breach
from mautoma.rules.tiletum.questions import phrases
from mautoma.rules.tiletum.questions.fields import any_tile
from mautoma.rules.tiletum.table.points import keeps_points
from mautoma.rules.tiletum.tiles import OTHER, read_tile
from mautoma.rules.tiletum.worded import Question
from projections.tiletum.table import Side, Table

CATHEDRAL_WORDS = Vocabulary(
    "word",
    {
        "open": "yes, y",
        "empty": "none; no tile, no tiles, no cathedral tile",
        "shut": "closed, unavailable, no, n",
    },
)
_MOST_IN_A_TOWN = 4
_BARE_NUMBER = re.compile(r"(?<!contract )\b([12])\b(?! point)")


def tiles_for(table: Table, seat: Seat, town: str) -> list[str]:
    """A town's tiles. One that another automa passed over may still hold something for this one."""
    unseen = set(table.passed_over.get(town, ())) - set(_of_no_use(table.sides[seat]))
    return [UNKNOWN] if unseen else table.tiles_at(town)


def look_at_towns(turn: Turn[Table], seat: Seat, towns: Sequence[str], wanted: int) -> None:
    """Learn the tiles of the first towns that have any for this automa.

    A town that the player passes over is empty, but for what this automa could not take (T6).
    """
    table = turn.state
    useless = _of_no_use(table.sides[seat])
    tiles = ListOf(any_tile(table), 1, _MOST_IN_A_TOWN)
    fields = (Field("town-tiles", tiles, town, optional=True) for town in towns)
    question = _TilesInRange(
        Ask.TOWN_TILES_IN_RANGE,
        Form(lambda words: _read_towns(words, table, towns), *fields, instead=["none"]),
        " ".join([towns[0], *[OTHER] * wanted]),
        subject=" ".join(towns),
        facts={"towns": towns, "wanted": wanted, "useless": useless, "points": keeps_points(table)},
        rephrase=lambda words: phrases.counted_tiles(words, table, towns=True),
        padding=[PADDING],
    )
    others = [set(_of_no_use(table.sides[other])) for other in table.automas]
    of_use_to_others = set(useless) - set.intersection(*others)
    for town, there in turn.ask(question).items():
        may_hold = of_use_to_others.intersection(table.passed_over.get(town, useless))
        turn.emit(TilesLaid(town, tuple(there)))
        if may_hold and not there:
            turn.emit(TownPassedOver(town, tuple(sorted(may_hold))))


class _TilesInRange(Question[dict[str, list[str]]]):
    def readings(self, text: str) -> list[str]:
        """A bare 1 or 2 is a contract, but a person may mean a count of plain tiles."""
        said = self.understand(text).words
        as_contracts = _BARE_NUMBER.sub(r"contract \1", said)
        as_counts = _BARE_NUMBER.sub(lambda count: " ".join([OTHER] * int(count[1])), said)
        return [] if as_counts == said else [as_contracts, as_counts]


def cathedral(turn: Turn[Table], town: str) -> Cathedral:
    """A cathedral with its top tile known, unless it is unavailable."""
    table = turn.state
    before = table.cathedrals.get(town, Cathedral())
    if before.unavailable or (before.tiles is not None and not _lacks_cost(table, before)):
        return before
    found = turn.ask(_cathedral_question(town, before, keeps_points(table)))
    turn.emit(CathedralSet(town, found))
    return found


def _cathedral_question(town: str, before: Cathedral, with_points: bool) -> Question[Cathedral]:
    options = CATHEDRAL_WORDS.only(["empty", "shut"]) if with_points else CATHEDRAL_WORDS

    def read(words: Words) -> Cathedral:
        match None if words.at_number() and with_points else words.pick(options):
            case "shut":
                return Cathedral(unavailable=True)
            case "empty":
                return Cathedral((), before.cost_points)
            case "open":
                return Cathedral((0,), 0, more=True)
        top = words.number(0, 99)
        cost = words.number(0, 99) if words or before.cost_points is None else before.cost_points
        return Cathedral((top,), cost, more=True)

    top, cost = Field("cathedral-top", Number(0, 99, 5)), Field("cost-tile", Number(0, 99, 4))
    if not with_points:
        name, example, fields = Ask.CATHEDRAL_OPEN, "open", []
    elif before.cost_points is None:
        name, example, fields = Ask.CATHEDRAL, "5 4", [top, cost]
    else:
        name, example, fields = Ask.CATHEDRAL_TOP, "5", [top]
    form = Form(read, *fields, instead=list(options))
    return Question(name, form, example, subject=town, facts={"town": town}, padding=[POINTS])


def _of_no_use(side: Side) -> list[str]:
    """The crests that an automa has, and `contracts` once its row is full."""
    return [*side.crests, *["contracts"] * (len(side.contracts) >= base_game.MOST_CONTRACTS)]


def _read_towns(words: Words, table: Table, towns: Sequence[str]) -> dict[str, list[str]]:
    """`none` straight after a town empties that town; anywhere else, all that are not named."""
    named: dict[str, list[str]] = {}
    town = towns[0]
    while words:
        if words.accept(NONE, whole=True):
            return {town: named.get(town, []) for town in towns}
        word = None if words.at_number() else words.pick(phrases.TOWN_OR_TILE)
        if word not in ALL_TOWNS:
            named.setdefault(town, []).append(read_tile(words, table, word))
        elif word not in towns:
            raise Illegal(Breach.TOWN_NOT_ASKED, town=word, towns=towns)
        elif words.accept(NONE, whole=True):
            named[word] = []
        elif not words or words.is_at(TOWNS):
            raise Unreadable(Breach.TOWN_NEEDS_TILES, town=word)
        else:
            town = word
    last = max(map(towns.index, named))
    return {town: named.get(town, []) for town in towns[: last + 1]}


def _lacks_cost(table: Table, cathedral: Cathedral) -> bool:
    return bool(cathedral.tiles) and cathedral.cost_points is None and not table.practice
