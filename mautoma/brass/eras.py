"""The end of an era and of the game (§9 to §11, ruling B17)."""

from events.brass.components import Mat, Owner
from events.brass.moves import EraEnded, MarkerSet, MatSet, TileRemoved, TurnPassed
from events.core import GameEnded
from mautoma.brass.automa.deck import prepare_deck
from mautoma.brass.codes import Reason, Rule
from mautoma.brass.player.hand import refill_hand, shuffle_era_deck
from mautoma.brass.selling import shuffle_distant_tiles
from mautoma.engine.turn import Turn
from projections.brass.board import Board

OWNERS: tuple[Owner, ...] = ("automa", "player")
EXTERNAL_ICONS = 2
POUNDS_PER_POINT = 10
_ERA_REASONS = {
    "canal": (Reason.CANAL_LINKS, Reason.CANAL_TILES),
    "rail": (Reason.RAIL_LINKS, Reason.RAIL_TILES),
}


def era_points(board: Board, owner: Owner) -> dict[Reason, int]:
    """What the owner would score if the era ended now."""
    links = [ends for ends, whose in board.links.items() if whose == owner]
    flipped = [tile for tile in board.tiles.values() if tile.owner == owner and tile.flipped]
    for_links, for_tiles = _ERA_REASONS[board.era]
    points = {
        for_links: sum(_icons(board, place) for ends in links for place in ends),
        for_tiles: sum(board.kind_of(tile).vp for tile in flipped),
    }
    if (board.era, owner) == ("rail", "player"):
        points[Reason.MONEY] = board.money // POUNDS_PER_POINT
    return points


def score_era(turn: Turn[Board]) -> None:
    for owner in OWNERS:
        for reason, points in era_points(turn.state, owner).items():
            turn.score(owner, points, reason)
    turn.emit(EraEnded(turn.state.era))


def begin_rail_era(turn: Turn[Board]) -> None:
    board = turn.state
    for tile in board.all_tiles():
        if tile.level == 1:
            turn.emit(TileRemoved(tile, "era"))
    turn.emit(TurnPassed("rail", 1, "turns", "player", 2))
    turn.emit(MatSet("automa", rail_tiles(board, board.mats["automa"])))
    turn.emit(MarkerSet(0))
    shuffle_distant_tiles(turn)
    prepare_deck(turn)
    if board.options.hand == "dealt":
        shuffle_era_deck(turn)
        refill_hand(turn)


def rail_tiles(board: Board, mat: Mat) -> Mat:
    """§10: the mat, less what cannot be built in the rail era."""
    return {
        industry: tuple(
            count if "rail" in kind.eras else 0
            for kind, count in zip(board.atlas.stacks[industry], counts, strict=True)
        )
        for industry, counts in mat.items()
    }


def end_game(turn: Turn[Board]) -> None:
    board = turn.state
    lead = board.scores.totals["player"] - board.scores.totals["automa"]
    turn.emit(TurnPassed(board.era, board.round, "over", None, 0))
    if not lead:
        turn.ruling(Rule.B17)
    turn.emit(GameEnded("win" if lead > 0 else "loss" if lead else "draw"))


def _icons(board: Board, place: str) -> int:
    if board.atlas.is_external(place):
        return EXTERNAL_ICONS
    return sum(tile.flipped for tile in board.tiles_in(place))
