"""Telling the program that the Tiletum table differs from its board."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from events.tiletum.moves import (
    CathedralSet,
    DiceSet,
    Die,
    DiscsMoved,
    FairsSet,
    OrderSet,
    TilesLaid,
    TurnPassed,
    WheelSet,
)
from events.tiletum.position import UNKNOWN, AutomaSide, Building, Cathedral, Fair, Seat
from mautoma.engine.refusal import Cause, Illegal
from mautoma.engine.turn import Turn
from mautoma.notation.small_words import NONE
from mautoma.notation.tiletum.vocabulary import (
    ACTIONS,
    CHARACTERS,
    COLOURS,
    FAIR_TILES,
    SEATS,
    TOWNS,
)
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.box.entries import read_priority
from mautoma.rules.tiletum.codes import Breach, Reason
from mautoma.rules.tiletum.setup.sides import check_king_space, set_side
from mautoma.rules.tiletum.table.board import WHEEL
from mautoma.rules.tiletum.table.king import with_disc_at
from mautoma.rules.tiletum.table.points import keeps_points
from mautoma.rules.tiletum.table.towns import CATHEDRAL_WORDS
from mautoma.rules.tiletum.tiles import CREST, OTHER, read_crest, read_tiles
from projections.tiletum import table as names
from projections.tiletum.position import side_of
from projections.tiletum.table import Table

Fix = Callable[[Turn[Table], Words], None]
REMOVE = Vocabulary("word", {"remove": "no, none"})
SPOTS = TOWNS | ACTIONS | Vocabulary("word", {names.KING_TRACK: "track"})


def fix(turn: Turn[Table], words: Words) -> None:
    FIXES[words.pick(SUBJECTS)](turn, words)


def _seat(words: Words, table: Table, usual: Seat) -> Seat:
    seat = words.accept(SEATS, whole=True) or usual
    if seat not in table.seats:
        raise Illegal(Breach.NO_SUCH_SEAT, seat=seat, seats=table.seats)
    return seat


def _automa(words: Words, table: Table) -> tuple[Seat, AutomaSide]:
    if (seat := _seat(words, table, "automa")) == "player":
        raise Illegal(Breach.PLAYER_KEEPS_OWN)
    return seat, side_of(table, seat)


def _check_map_is_kept(table: Table) -> None:
    if table.asks_outcomes:
        raise Illegal(Breach.NOT_KEPT)


def _piece(key: str, turn: Turn[Table], words: Words) -> None:
    """`house paris` is the player's; `house automa paris remove` takes one of the automa's off."""
    seat, town = _seat(words, turn.state, "player"), words.pick(TOWNS)
    side, piece = side_of(turn.state, seat), key.removesuffix("s")
    towns = set(getattr(side, key))
    if words.accept(REMOVE, whole=True):
        if town not in towns:
            raise Illegal(Breach.NOT_BUILT, town=town, piece=piece)
    elif town in towns:
        raise Illegal(Breach.ALREADY_BUILT, town=town, piece=piece)
    set_side(turn, seat, replace(side, **{key: tuple(sorted(towns ^ {town}))}))


def _figure(figure: str, turn: Turn[Table], words: Words) -> None:
    seat, side = _automa(words, turn.state)
    set_side(turn, seat, replace(side, **{figure: words.pick(TOWNS)}))


def _held(key: str, turn: Turn[Table], words: Words) -> None:
    """All the contracts, crests or cathedral tiles that an automa holds."""
    seat, side = _automa(words, turn.state)
    held: list[object] = []
    while (words or not held) and not words.accept(NONE, whole=True):
        held.append(read_crest(words, turn.state) if key == "crests" else words.number(0, 99))
    if key == "crests":
        buildings = (b if b.crest in held else replace(b, crest=None) for b in side.buildings)
        side = replace(side, buildings=tuple(buildings), sixth_crest="")
    set_side(turn, seat, replace(side, **{key: tuple(held)}))


def _building(turn: Turn[Table], words: Words) -> None:
    """`building 3 king 1 2 crest red`, counting from the left; or `building 3 none`."""
    seat, side = _automa(words, turn.state)
    buildings, number = list(side.buildings), words.number(1, len(side.buildings))
    building = Building()
    if not words.accept(NONE, whole=True):
        character, floors = words.pick(CHARACTERS), [words.number(1, 3)]
        while words.at_number():
            floors.append(words.number(1, 3))
        crest = read_crest(words, turn.state) if words.accept(CREST) else None
        building = Building(character, tuple(sorted(floors)), crest)
    buildings[number - 1] = building
    set_side(turn, seat, replace(side, buildings=tuple(buildings)))


def _priority(turn: Turn[Table], words: Words) -> None:
    seat, side = _automa(words, turn.state)
    set_side(turn, seat, replace(side, priority=read_priority(words)))


def _points(turn: Turn[Table], words: Words) -> None:
    seat, _ = _automa(words, turn.state)
    if not keeps_points(turn.state):
        raise Illegal(Breach.NO_POINTS_KEPT)
    turn.score(seat, words.number(0, 999) - turn.state.scores.totals[seat], Reason.FIX)


def _king(turn: Turn[Table], words: Words) -> None:
    """The disc goes on top of any that lie on its new space."""
    table = turn.state
    seat = _seat(words, table, "player")
    space = check_king_space(table, seat, words.number(-99, 99))
    others = tuple(disc for disc in table.track if disc.seat != seat)
    turn.emit(DiscsMoved(with_disc_at(others, seat, space), "set"))


def _order(turn: Turn[Table], words: Words) -> None:
    table = turn.state
    order = tuple(words.picks(SEATS.only(table.seats), len(table.seats)))
    moving = order[table.order.index(table.to_move)] if table.to_move in table.order else order[0]
    turn.emit(OrderSet(order))
    if table.phase in ("round-start", "turns"):
        turn.emit(
            TurnPassed(table.round, table.turn, table.phase, moving, table.corruption_flipped)
        )


def _wheel(turn: Turn[Table], words: Words) -> None:
    turn.emit(WheelSet(tuple(WHEEL.read(words))))


def _dice(turn: Turn[Table], words: Words) -> None:
    """`dice 1 3 pink 3 6`: every die on the wheel, with its colour if you like."""
    words.split_digits()
    dice: list[Die] = []
    while words or not dice:
        dice.append(Die(words.number(1, 6), words.accept(COLOURS) or UNKNOWN))
    turn.emit(DiceSet(tuple(sorted(dice, key=lambda die: die.face))))


def _tiles(turn: Turn[Table], words: Words) -> None:
    """`tiles arles red other`, `tiles merchant none`, `tiles track contract 3`."""
    if (spot := words.pick(SPOTS)) in TOWNS:
        _check_map_is_kept(turn.state)
    tiles = [] if words.accept(NONE, whole=True) else read_tiles(words, turn.state)
    if spot not in TOWNS and len(tiles) > 1:
        raise Illegal(Cause.WRONG_COUNT, wanted=1, given=len(tiles))
    turn.emit(TilesLaid(spot, tuple(tiles)))


def _display(turn: Turn[Table], words: Words) -> None:
    _check_map_is_kept(turn.state)
    tiles: list[str] = []
    if words.pick(ACTIONS.only(["contract", "character"])) == "contract":
        spot, tiles = names.CONTRACTS, read_tiles(words, turn.state)
    else:
        spot = names.CHARACTERS
        while words:
            tiles.append(words.pick(CHARACTERS))
    if OTHER in tiles:
        raise Illegal(Breach.NOT_IN_CONTRACT_DISPLAY)
    if len(tiles) != names.DISPLAY_SIZE:
        raise Illegal(Cause.WRONG_COUNT, wanted=names.DISPLAY_SIZE, given=len(tiles))
    turn.emit(TilesLaid(spot, tuple(tiles)))


def _cathedral(turn: Turn[Table], words: Words) -> None:
    """`cathedral paris 5 4` gives its top tile and its cost tile; or `empty`, or `shut`."""
    _check_map_is_kept(turn.state)
    if (town := words.pick(TOWNS)) not in base_game.CATHEDRALS:
        raise Illegal(Breach.NO_CATHEDRAL, town=town, towns=base_game.CATHEDRALS)
    if words.at_number():
        top, cost = words.numbers(2, 0, 99)
        cathedral = Cathedral((top,), cost, more=not turn.state.practice)
    elif words.pick(CATHEDRAL_WORDS.only(["empty", "shut"])) == "empty":
        cathedral = Cathedral((), 0)
    else:
        cathedral = Cathedral(unavailable=True)
    turn.emit(CathedralSet(town, cathedral))


def _fair(turn: Turn[Table], words: Words) -> None:
    """`fair 2 lyon pillars`."""
    fairs = list(turn.state.fairs)
    number = words.number(1, len(fairs))
    fairs[number - 1] = Fair(words.pick(TOWNS), words.pick(FAIR_TILES))
    turn.emit(FairsSet(tuple(fairs)))


FIXES: dict[str, Fix] = {
    "house": partial(_piece, "houses"),
    "pillar": partial(_piece, "pillars"),
    "merchant": partial(_figure, "merchant"),
    "architect": partial(_figure, "architect"),
    "contracts": partial(_held, "contracts"),
    "crests": partial(_held, "crests"),
    "cathedral-tiles": partial(_held, "cathedrals"),
    "building": _building,
    "priority": _priority,
    "points": _points,
    "king": _king,
    "order": _order,
    "wheel": _wheel,
    "dice": _dice,
    "tiles": _tiles,
    "display": _display,
    "cathedral": _cathedral,
    "fair": _fair,
}
SUBJECTS = Vocabulary("fix", dict.fromkeys(FIXES, "") | {"points": "score", "tiles": "tile"})
