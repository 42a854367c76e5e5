"""The player's turn, as they report it: `4`, `5 to 4 leave`, `4 house paris king 2`."""

from collections.abc import Iterator

import msgspec

from events.tiletum.moves import (
    CathedralTileTaken,
    DiceSet,
    Die,
    DieTaken,
    HousePlaced,
    NoDieLeft,
    PillarPlaced,
    TableForgotten,
    TileTaken,
)
from events.tiletum.position import UNKNOWN, Cathedral
from mautoma.engine.refusal import Illegal
from mautoma.engine.turn import Turn
from mautoma.notation.shapes import Field, Form, ListOf, Number, NumberAmong, OneOf
from mautoma.notation.small_words import TO
from mautoma.notation.tiletum.vocabulary import (
    ALL_TOWNS,
    CHARACTERS,
    COLOURS,
    PADDING,
    REPORT_WORDS,
    TOWNS,
)
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.automa.figures import houses_in, pillars_in
from mautoma.rules.tiletum.box.lookup import known_house_spaces
from mautoma.rules.tiletum.codes import Ask, Breach
from mautoma.rules.tiletum.report_phrases import MOST_STEPS, Rephraser
from mautoma.rules.tiletum.table.board import wheel
from mautoma.rules.tiletum.table.dealing import discard, refill_display
from mautoma.rules.tiletum.table.dice import dice_on_wheel
from mautoma.rules.tiletum.table.king import advance_disc
from mautoma.rules.tiletum.tiles import TILE_WORDS, read_tile
from mautoma.rules.tiletum.worded import Question
from projections.tiletum import table as spots
from projections.tiletum.table import Table

_DIE = Vocabulary("word", ["die"])
_PADDING = Vocabulary(
    "padding",
    {"die": "dice, action, sector, used, played, did, changed, turned, by, forward, up, advanced"},
)


class Report(msgspec.Struct):
    """`taken` matters only in a practice game: each spot, with a tile or None for its first."""

    die: Die
    sector: int
    leave: bool = False
    king: int = 0
    houses: list[str] = []
    pillars: list[str] = []
    cathedrals: list[str] = []
    taken: list[tuple[str, str | None]] = []


def take_report(turn: Turn[Table]) -> None:
    table = turn.state
    dice = dice_on_wheel(turn)
    if not dice:
        turn.emit(NoDieLeft("player"))
        return
    report = turn.ask(_question(table, dice))
    _take_die(turn, report)
    if report.king:
        advance_disc(turn, "player", report.king)
    for town in report.houses:
        turn.emit(HousePlaced("player", town))
    for town in report.pillars:
        turn.emit(PillarPlaced("player", town))
    if table.practice:
        _take_named_tiles(turn, report)
    else:
        _forget_what_may_have_gone(turn)


def player_takes(turn: Turn[Table], spot: str, place: int = 0) -> None:
    tile = turn.state.tiles_at(spot)[place]
    turn.emit(TileTaken("player", spot, tile, place))
    discard(turn, spot, tile)


def _question(table: Table, dice: list[Die]) -> Question[Report]:
    def rephrase(words: Words) -> list[str]:
        draft = Report(dice[0], dice[0].face)
        return Rephraser(words, table, lambda key: _read_part(words, table, draft, key)).readings()

    faces = sorted({die.face for die in dice})
    return Question(
        Ask.REPORT,
        Form(lambda words: _read(words, table), *_fields(table, dice)),
        str(faces[0]),
        facts={"faces": faces, "outcomes": table.asks_outcomes},
        rephrase=rephrase,
        padding=[PADDING, _PADDING],
    )


def _fields(table: Table, dice: list[Die]) -> Iterator[Field]:
    """Houses and pillars are left out where the player looks at the map for the Mautoma."""
    yield Field("die", NumberAmong(sorted({die.face for die in dice})))
    if colours := [colour for colour in COLOURS if any(die.colour == colour for die in dice)]:
        yield Field("colour", OneOf(COLOURS.only(colours)), optional=True)
    yield Field("changed-to", Number(1, 6), "to", optional=True)
    yield Field("leave", None, "leave", optional=True)
    yield Field("king-steps", Number(0, MOST_STEPS, 1), "king", optional=True)
    you = table.sides["player"]
    pieces = ("house", ALL_TOWNS, you.houses), ("pillar", base_game.CATHEDRALS, you.pillars)
    for piece, towns, built in () if table.asks_outcomes else pieces:
        if free := [town for town in towns if town not in built]:
            choice = ListOf(OneOf(TOWNS.only(free)), 1, len(free), distinct=True)
            yield Field(f"{piece}s", choice, piece, optional=True)


def _read(words: Words, table: Table) -> Report:
    words.skip(_DIE)
    colour = words.accept(COLOURS, whole=True)
    face = words.number(1, 6)
    colour = colour or words.accept(COLOURS, whole=True)
    sector = words.number(1, 6) if words.accept(TO, whole=True) else face
    report = Report(_die(table, face, colour or words.accept(COLOURS, whole=True)), sector)
    while words:
        _read_part(words, table, report, words.pick(REPORT_WORDS))
    return report


def _die(table: Table, face: int, colour: str | None) -> Die:
    """Its colour is unknown if the player did not say which of several they took."""
    dice = table.dice or []
    there = [die for die in dice if die.face == face]
    if not there:
        raise Illegal(Breach.NO_SUCH_DIE, face=face, faces=[die.face for die in dice])
    if colour is None:
        is_certain = table.practice or len({die.colour for die in there}) == 1
        return there[0] if is_certain else Die(face, UNKNOWN)
    if matching := [die for die in there if die.colour in (colour, UNKNOWN)]:
        return matching[0]
    raise Illegal(
        Breach.NO_SUCH_COLOUR, face=face, colour=colour, colours=[die.colour for die in there]
    )


def _read_part(words: Words, table: Table, report: Report, keyword: str) -> None:
    match keyword:
        case "leave":
            report.leave = True
        case "king":
            report.king += words.number(0, MOST_STEPS)
        case "house" | "pillar" | "cathedral":
            _read_towns(words, table, report, keyword)
        case "take":
            town = words.pick(TOWNS)
            has_tile = words.at_number() or words.is_at(TILE_WORDS)
            report.taken.append((town, read_tile(words, table) if has_tile else None))
        case "character":
            report.taken.append((spots.CHARACTERS, words.pick(CHARACTERS)))
        case _:
            tile = read_tile(words, table, None if words.at_number() else keyword)
            report.taken.append((spots.CONTRACTS, tile))


def _read_towns(words: Words, table: Table, report: Report, piece: str) -> None:
    towns = {"house": report.houses, "pillar": report.pillars}.get(piece, report.cathedrals)
    while True:
        words.skip(TO)
        town = words.pick(TOWNS)
        if piece != "house" and town not in base_game.CATHEDRALS:
            raise Illegal(Breach.NO_CATHEDRAL, town=town, towns=base_game.CATHEDRALS)
        side = table.sides["player"]
        if town in towns or town in {"house": side.houses, "pillar": side.pillars}.get(piece, ()):
            raise Illegal(Breach.ALREADY_BUILT, town=town, piece=piece)
        if table.practice and piece != "cathedral" and not has_space(table, piece, town):
            raise Illegal(Breach.NO_SPACE, town=town, piece=piece)
        towns.append(town)
        if not words.is_at(TOWNS):
            return


def has_space(table: Table, piece: str, town: str) -> bool:
    """As far as the program knows."""
    if piece == "house":
        spaces = known_house_spaces(table, town)
        return spaces is None or len(spaces) > houses_in(table, town)
    is_open = not table.cathedrals.get(town, Cathedral()).unavailable
    return is_open and pillars_in(table, town) < (table.box.pillar_spaces or len(table.seats))


def _take_die(turn: Turn[Table], report: Report) -> None:
    table, die = turn.state, report.die
    action = wheel(turn)[report.sector - 1]
    if die not in (dice := table.dice or []):
        turn.emit(DiceSet(tuple(die if other.face == die.face else other for other in dice)))
    turn.emit(DieTaken("player", die, report.sector, action))
    if table.tiles_at(action) and not report.leave:
        player_takes(turn, action)


def _take_named_tiles(turn: Turn[Table], report: Report) -> None:
    table = turn.state
    for spot, tile in report.taken:
        tiles = table.tiles_at(spot)
        if not tiles or (tile and tile not in tiles):
            raise Illegal(Breach.TILE_NOT_THERE, spot=spot, tiles=tiles or ["none"])
        place = tiles.index(tile) if tile else 0
        player_takes(turn, spot, place)
        if spot == spots.CHARACTERS:
            refill_display(turn, spot, place)
    refill_display(turn, spots.CONTRACTS)
    for town in report.cathedrals:
        if not (left := table.cathedrals[town].tiles):
            raise Illegal(Breach.TILE_NOT_THERE, spot=town, tiles=["none"])
        turn.emit(CathedralTileTaken("player", town, left[0]))


def _forget_what_may_have_gone(turn: Turn[Table]) -> None:
    """An emptied town stays empty."""
    table = turn.state
    places = (*ALL_TOWNS, spots.CONTRACTS, spots.CHARACTERS)
    gone = tuple(spot for spot in places if table.spots.get(spot))
    cathedrals = tuple(town for town, there in sorted(table.cathedrals.items()) if there.tiles)
    if gone or cathedrals:
        turn.emit(TableForgotten(gone, cathedrals))
