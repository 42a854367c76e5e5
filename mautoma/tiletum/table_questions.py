"""What is dealt anew in each game. At a real table each fact is asked when it first matters."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from events.tiletum.box import Action, Character, FairTile, Priority
from events.tiletum.moves import (
    CathedralSet,
    CharacterPlaced,
    FairsSet,
    PrioritySet,
    TilesLaid,
    WheelSet,
)
from events.tiletum.position import UNKNOWN, Cathedral, Seat
from mautoma.engine.question import Question
from mautoma.engine.refusal import Cause, Illegal, Unreadable
from mautoma.engine.shapes import Form
from mautoma.engine.turn import Turn
from mautoma.engine.vocabulary import Vocabulary
from mautoma.engine.words import NONE, Words
from mautoma.tiletum import base_game
from mautoma.tiletum.box.entries import read_priority
from mautoma.tiletum.codes import Ask, Breach
from mautoma.tiletum.tiles import OTHER, TILE_WORDS, crest_of, read_tile, read_tiles
from mautoma.tiletum.vocabulary import ACTIONS, ALL_TOWNS, CHARACTERS, FAIR_TILES, TOWNS
from projections.tiletum import table as spots
from projections.tiletum.table import DISPLAY_SIZE, Table

CATHEDRAL_WORDS = Vocabulary(
    "word",
    {"open": "yes, y", "empty": "none", "shut": "closed, unavailable, no, n"},
)
_ALL_PLAIN = NONE | Vocabulary("word", [OTHER])
_TOWN_OR_TILE = (TOWNS | TILE_WORDS).called("town-or-tile")


def wheel(turn: Turn[Table]) -> tuple[Action, ...]:
    if not turn.state.wheel:
        turn.emit(
            WheelSet(turn.ask(Question(Ask.WHEEL, Form(read_wheel), " ".join(base_game.ACTIONS))))
        )
    return turn.state.wheel


def read_wheel(words: Words) -> tuple[Action, ...]:
    return tuple(words.picks(ACTIONS, len(base_game.ACTIONS)))


def fair_tiles(turn: Turn[Table]) -> list[FairTile]:
    fairs = turn.state.fairs
    if any(fair.tile == UNKNOWN for fair in fairs):
        example = "houses, contracts-crests, king, buildings"
        tiles = turn.ask(Question(Ask.FAIR_TILES, Form(lambda w: w.picks(FAIR_TILES, 4)), example))
        turn.emit(FairsSet(tuple(replace(f, tile=t) for f, t in zip(fairs, tiles, strict=True))))
    return [cast("FairTile", fair.tile) for fair in turn.state.fairs]


def fair_town(turn: Turn[Table]) -> str:
    """Of this round's fair."""
    table = turn.state

    def read(words: Words) -> list[str]:
        return [base_game.HOME, *words.picks(TOWNS, 3)]

    if table.fairs[table.round - 1].town == UNKNOWN:
        example = " ".join((table.box.town_tiles or ALL_TOWNS)[:3])
        towns = zip(
            table.fairs, turn.ask(Question(Ask.FAIR_TOWNS, Form(read), example)), strict=True
        )
        turn.emit(FairsSet(tuple(replace(fair, town=town) for fair, town in towns)))
    return table.fairs[table.round - 1].town


def priority(turn: Turn[Table], seat: Seat) -> Priority:
    if (row := turn.state.sides[seat].priority) is None:
        example = " ".join(base_game.CHARACTERS)
        row = turn.ask(Question(Ask.PRIORITY, Form(read_priority), example, subject=seat))
        turn.emit(PrioritySet(seat, row))
    return row


def wheel_tile(turn: Turn[Table], action: Action) -> str:
    """One question covers the whole wheel, so it comes at most once in a round."""
    table = turn.state
    unknown = {f: a for f, a in enumerate(wheel(turn), 1) if table.tiles_at(a) == [UNKNOWN]}

    def read(words: Words) -> dict[int, str]:
        if words.accept(_ALL_PLAIN, whole=True):
            return {}
        named = {}
        while words:
            if (face := words.number(1, 6)) not in unknown:
                raise Illegal(Breach.FACE_NOT_ASKED, face=face, faces=list(unknown))
            named[face] = read_tile(words, table)
        return named

    if action in unknown.values():
        facts = {"faces": list(unknown), "points": not table.options.beat_your_score}
        subject = " ".join(unknown.values())
        named = turn.ask(
            Question(Ask.WHEEL_TILES, Form(read), "none", subject=subject, facts=facts)
        )
        for face, spot in unknown.items():
            turn.emit(TilesLaid(spot, (named.get(face, OTHER),)))
    return table.tiles_at(action)[0]


def king_tile(turn: Turn[Table]) -> str:
    table = turn.state
    if table.tiles_at(spots.KING_TRACK) == [UNKNOWN]:
        facts = {"points": not table.options.beat_your_score}
        tile = turn.ask(
            Question(Ask.KING_TILE, Form(lambda w: read_tile(w, table)), OTHER, facts=facts)
        )
        turn.emit(TilesLaid(spots.KING_TRACK, (tile,)))
    return table.tiles_at(spots.KING_TRACK)[0]


def look_at_towns(turn: Turn[Table], seat: Seat, towns: Sequence[str], wanted: int) -> None:
    """The player names the tiles of the first towns that have any. Those passed over are empty."""
    table = turn.state
    side = table.sides[seat]
    useless = [*side.crests, *["contracts"] * (len(side.contracts) >= base_game.MOST_CONTRACTS)]
    facts = {
        "towns": towns,
        "wanted": wanted,
        "useless": useless,
        "points": not table.options.beat_your_score,
    }
    question = Question(
        Ask.TOWN_TILES_IN_RANGE,
        Form(lambda words: _read_towns(words, table, towns)),
        " ".join([towns[0], *[OTHER] * wanted]),
        subject=" ".join(towns),
        facts=facts,
    )
    for town, tiles in turn.ask(question).items():
        turn.emit(TilesLaid(town, tuple(tiles)))


def _read_towns(words: Words, table: Table, towns: Sequence[str]) -> dict[str, list[str]]:
    """`none` straight after a town empties that town; anywhere else, all that are not named."""
    named: dict[str, list[str]] = {}
    town = towns[0]
    while words:
        if words.accept(NONE, whole=True):
            return {town: named.get(town, []) for town in towns}
        word = None if words.at_number() else words.pick(_TOWN_OR_TILE)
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


def cathedral(turn: Turn[Table], town: str) -> Cathedral:
    """With its top tile known, unless it is unavailable."""
    table = turn.state
    before = table.cathedrals.get(town, Cathedral())
    if before.unavailable or (before.tiles is not None and not _lacks_cost(table, before)):
        return before

    def read(words: Words) -> Cathedral:
        word = None if words.at_number() and keeps_points else words.pick(options)
        if word == "shut":
            return Cathedral(unavailable=True)
        if word == "empty":
            return Cathedral((), before.cost_points)
        if word == "open":
            return Cathedral((0,), 0, more=True)
        top = words.number(0, 99)
        cost = words.number(0, 99) if words or before.cost_points is None else before.cost_points
        return Cathedral((top,), cost, more=True)

    keeps_points = not table.options.beat_your_score
    options = CATHEDRAL_WORDS.only(["empty", "shut"]) if keeps_points else CATHEDRAL_WORDS
    if not keeps_points:
        name, example = Ask.CATHEDRAL_OPEN, "open"
    else:
        name, example = (
            (Ask.CATHEDRAL, "5 4") if before.cost_points is None else (Ask.CATHEDRAL_TOP, "5")
        )
    found = turn.ask(Question(name, Form(read), example, subject=town, facts={"town": town}))
    turn.emit(CathedralSet(town, found))
    return found


def _lacks_cost(table: Table, cathedral: Cathedral) -> bool:
    return bool(cathedral.tiles) and cathedral.cost_points is None and not table.practice


def contract_display(turn: Turn[Table]) -> list[str]:
    table = turn.state
    display = table.tiles_at(spots.CONTRACTS)
    new = display.count(UNKNOWN)

    def read(words: Words) -> list[str]:
        tiles = read_tiles(words, table)
        if OTHER in tiles:
            raise Illegal(Breach.NOT_IN_CONTRACT_DISPLAY)
        if len(tiles) not in (new, DISPLAY_SIZE):
            raise Illegal(Cause.WRONG_COUNT, wanted=new, given=len(tiles))
        return tiles if len(tiles) == DISPLAY_SIZE else _filled(display, tiles)

    def read_crests(words: Words) -> list[str]:
        tiles = [] if words.accept(NONE, whole=True) else read_tiles(words, table)
        return (["contract:0"] * DISPLAY_SIZE + list(filter(crest_of, tiles)))[-DISPLAY_SIZE:]

    if new:
        example = " ".join(["4", "9", "2", "5", "7"][:new])
        question = Question(Ask.CONTRACTS, Form(read), example, subject=new, facts={"count": new})
        if table.options.beat_your_score:
            question = Question(Ask.CONTRACT_CRESTS, Form(read_crests), "none")
        turn.emit(TilesLaid(spots.CONTRACTS, tuple(turn.ask(question))))
    return table.tiles_at(spots.CONTRACTS)


def characters_on_display(turn: Turn[Table], wanted: Sequence[Character]) -> Sequence[str]:
    """Enough of the display to tell the first of the `wanted` types that is on it."""
    display = turn.state.tiles_at(spots.CHARACTERS)
    pick = turn.count(CharacterPlaced) + 1

    def read(words: Words) -> list[str]:
        named: list[str] = []
        while words and len(named) < DISPLAY_SIZE and not words.accept(NONE, whole=True):
            named.append(words.pick(CHARACTERS))
        if 0 < len(named) < DISPLAY_SIZE and set(wanted).isdisjoint(named):
            raise Illegal(Breach.CHARACTER_NOT_ASKED, character=named[0], wanted=wanted)
        return named

    if UNKNOWN not in display or wanted[0] in display:
        return display
    if display.count(UNKNOWN) == 1:
        refill = Question(
            Ask.CHARACTER_REFILL,
            Form(lambda w: w.pick(CHARACTERS)),
            subject=pick,
            choices=base_game.CHARACTERS,
        )
        named = _filled(display, [turn.ask(refill)])
    else:
        subject, choices = f"{pick}: {' '.join(wanted)}", [*wanted, "none"]
        facts = {"wanted": wanted}
        named = turn.ask(
            Question(Ask.CHARACTERS, Form(read), subject=subject, choices=choices, facts=facts)
        )
    if len(named) == DISPLAY_SIZE:
        turn.emit(TilesLaid(spots.CHARACTERS, tuple(named)))
    return named


def _filled(display: list[str], tiles: Sequence[str]) -> list[str]:
    new = iter(tiles)
    return [next(new) if tile == UNKNOWN else tile for tile in display]
