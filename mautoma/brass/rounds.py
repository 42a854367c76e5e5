"""The order of play: the player, the Mautoma, then income; ten rounds to an era."""

from events.brass.components import Era
from events.brass.moves import Tile, TileRemoved, TurnPassed
from mautoma.brass.automa.turn import take_turn
from mautoma.brass.codes import Ask, Reason
from mautoma.brass.eras import begin_rail_era, end_game, score_era
from mautoma.brass.income import earn, pay
from mautoma.brass.player.hand import ROUNDS, refill_hand
from mautoma.brass.player.turn import take_action
from mautoma.brass.supply import players_choice
from mautoma.engine.turn import Turn
from projections.brass.board import Board


def actions_in(era: Era, round_number: int) -> int:
    return 1 if (era, round_number) == ("canal", 1) else 2


def player_step(turn: Turn[Board]) -> None:
    board = turn.state
    left = board.actions_left - take_action(turn)
    if not left:
        refill_hand(turn)
    turn.emit(TurnPassed(board.era, board.round, "turns", "player" if left else "automa", left))


def automa_step(turn: Turn[Board]) -> None:
    board = turn.state
    take_turn(turn)
    turn.emit(TurnPassed(board.era, board.round, "round-end", "player", 0))


def end_round(turn: Turn[Board]) -> None:
    board = turn.state
    if (board.era, board.round) == ("rail", ROUNDS):
        score_era(turn)
        end_game(turn)
        return
    _settle_income(turn)
    if board.round < ROUNDS:
        turn.emit(TurnPassed(board.era, board.round + 1, "turns", "player", 2))
    else:
        score_era(turn)
        begin_rail_era(turn)


def _settle_income(turn: Turn[Board]) -> None:
    """Who cannot pay gives up tiles for half their cost, and then a point for each pound."""
    board = turn.state
    if board.income >= 0:
        earn(turn, board.income, "income")
        return
    while (short := -board.income - board.money) > 0 and (tiles := _own_tiles(board)):
        values = sorted(_scrap_value(board, tile) for tile in tiles)
        all_must_go = sum(values[1:]) < short
        tile = (
            tiles[0]
            if all_must_go
            else players_choice(turn, Ask.WHICH_TO_GIVE_UP, tiles, debt=short)
        )
        turn.emit(TileRemoved(tile, "debt"))
        earn(turn, _scrap_value(board, tile), "scrap")
    pay(turn, min(-board.income, board.money), "income")
    if short > 0:
        turn.score("player", -short, Reason.DEBT)


def _own_tiles(board: Board) -> list[Tile]:
    return [tile for tile in board.all_tiles() if tile.owner == "player"]


def _scrap_value(board: Board, tile: Tile) -> int:
    return board.kind_of(tile).cost // 2
