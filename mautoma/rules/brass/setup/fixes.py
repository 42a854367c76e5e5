"""Telling the program that the Brass table differs from its board."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict

from events.brass.components import Industry, Owner
from events.brass.moves import LinkSet, Spent, Tile, TileRemoved
from events.brass.position import TileAt
from mautoma.engine.refusal import Ambiguous, Illegal
from mautoma.engine.turn import Turn
from mautoma.notation.brass import vocabulary
from mautoma.notation.brass.vocabulary import (
    FLIPPED,
    INDUSTRIES,
    LEVEL,
    NUMERALS,
    OWNERS,
    RESOURCES,
    SLOT,
    new_value,
)
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import NONE, Words
from mautoma.rules.brass.board.income import earn
from mautoma.rules.brass.codes import Breach, Reason
from mautoma.rules.brass.setup import placing
from mautoma.rules.brass.setup.fix_cards import fix_deck, fix_hand, fix_round
from projections.brass.atlas import ends_of
from projections.brass.board import Board

MOST = 9999
STATE = Vocabulary("word", {"cubes": "cube"}) | FLIPPED


def fix(turn: Turn[Board], words: Words) -> None:
    """Carry out a fix. A prefix means one of the subjects that it has always meant."""
    subject = words.accept(SUBJECTS, whole=True) or words.accept(_SHORTENED)
    FIXES[subject or words.pick(SUBJECTS)](turn, words)


def _tile(turn: Turn[Board], words: Words) -> None:
    """`tile wigan automa coal 2 cubes 1` sets a tile, and `tile wigan none` removes one."""
    board = turn.state
    town, slot = _where(words, board)
    if words.accept(NONE, whole=True):
        turn.emit(TileRemoved(_one_tile(board, town, slot), "fix"))
        return
    owner, industry = words.pick(OWNERS), words.pick(INDUSTRIES)
    if words.is_loose:
        words.skip(LEVEL)
    level = int(words.pick(NUMERALS))
    kind = board.atlas.kinds.get((industry, level))
    cubes, flipped = kind.cubes if kind else 0, industry == "shipyard"
    if (state := words.accept(STATE)) == "cubes":
        cubes = new_value(words, 0, MOST)
    if state == "flipped" or (state and not cubes):
        cubes, flipped = 0, True
    old = board.tiles.get((town, slot)) if slot else _own_tile(board, town, owner, industry)
    if old:
        turn.emit(TileRemoved(old, "fix"))
    at = TileAt(town, owner, industry, level, cubes, flipped, old.slot if old else slot)
    placing.place_tile(turn, at)


def _cubes(turn: Turn[Board], words: Words) -> None:
    tile = _one_tile(turn.state, *_where(words, turn.state), ("coal", "iron"))
    cubes = new_value(words, 0, MOST)
    _change(turn, tile, cubes=cubes, flipped=not cubes)


def _flip(turn: Turn[Board], words: Words) -> None:
    _change(turn, _one_tile(turn.state, *_where(words, turn.state)), cubes=0, flipped=True)


def _unflip(turn: Turn[Board], words: Words) -> None:
    tile = _one_tile(turn.state, *_where(words, turn.state), ("cotton", "port"))
    _change(turn, tile, flipped=False)


def _link(turn: Turn[Board], words: Words) -> None:
    places = vocabulary.places(turn.state)
    start, end = words.pick(places), words.pick(places)
    owner = None if words.accept(NONE, whole=True) else words.pick(OWNERS)
    if ends_of(start, end) in turn.state.links:
        turn.emit(LinkSet(ends_of(start, end), None))
    elif owner is None:
        raise Illegal(Breach.NO_LINK_THERE, start=start, end=end)
    if owner:
        placing.place_link(turn, start, end, owner)


def _market(turn: Turn[Board], words: Words) -> None:
    placing.place_market(turn, words.pick(RESOURCES), new_value(words, 0, MOST))


def _marker(turn: Turn[Board], words: Words) -> None:
    placing.place_marker(turn, new_value(words, 0, MOST))


def _money(turn: Turn[Board], words: Words) -> None:
    earn(turn, new_value(words, 0, MOST) - turn.state.money, "fix")


def _income(turn: Turn[Board], words: Words) -> None:
    placing.place_income(turn, new_value(words, 0, MOST))


def _points(turn: Turn[Board], words: Words) -> None:
    owner = words.pick(OWNERS)
    turn.score(owner, new_value(words, 0, MOST) - turn.state.scores.totals[owner], Reason.FIX)


def _spent(turn: Turn[Board], words: Words) -> None:
    if turn.state.options.order == "fixed":
        raise Illegal(Breach.ORDER_IS_FIXED)
    owner = words.pick(OWNERS)
    turn.emit(Spent(owner, new_value(words, 0, MOST) - turn.state.spent[owner]))


def _mat(turn: Turn[Board], words: Words) -> None:
    owner, industry = words.pick(OWNERS), words.pick(INDUSTRIES)
    counts = words.numbers(len(turn.state.atlas.stacks[industry]), 0, 9)
    placing.place_mat(turn, owner, turn.state.mats[owner] | {industry: tuple(counts)})


FIXES: dict[str, Callable[[Turn[Board], Words], None]] = {
    "tile": _tile,
    "cubes": _cubes,
    "flip": _flip,
    "unflip": _unflip,
    "link": _link,
    "market": _market,
    "marker": _marker,
    "money": _money,
    "income": _income,
    "points": _points,
    "mat": _mat,
    "round": fix_round,
    "hand": fix_hand,
    "deck": fix_deck,
    "spent": _spent,
}
SUBJECTS = Vocabulary(
    "fix",
    dict.fromkeys(FIXES, "") | {"cubes": "cube", "marker": "distant", "points": "score, vp"},
)
_SHORTENED = SUBJECTS.only(FIXES.keys() - {"round", "hand", "deck", "spent"})


def _where(words: Words, board: Board) -> tuple[str, int | None]:
    town = words.pick(vocabulary.places(board))
    return town, words.number(1, 9) if words.accept(SLOT, whole=True) else None


def _one_tile(board: Board, town: str, slot: int | None, among: tuple[str, ...] = ()) -> Tile:
    tiles = [
        tile
        for tile in board.tiles_in(town)
        if slot in (None, tile.slot) and (not among or tile.industry in among)
    ]
    if not tiles:
        raise Illegal(Breach.NO_TILE_THERE, town=town)
    if len(tiles) > 1:
        raise Ambiguous(Breach.SAY_WHICH_SLOT, town=town, slot=tiles[0].slot)
    return tiles[0]


def _own_tile(board: Board, town: str, owner: Owner, industry: Industry) -> Tile | None:
    """The tile that a fix without a slot corrects, if the owner has one of that industry there."""
    alike = [t for t in board.tiles_in(town) if (t.owner, t.industry) == (owner, industry)]
    if len(alike) > 1:
        raise Ambiguous(Breach.SAY_WHICH_SLOT, town=town, slot=alike[0].slot)
    return next(iter(alike), None)


def _change(turn: Turn[Board], tile: Tile, **changes: Any) -> None:
    turn.emit(TileRemoved(tile, "fix"))
    placing.place_tile(turn, TileAt(**asdict(tile) | changes))
