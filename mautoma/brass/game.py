"""Brass, as the engine sees it. What only a rare command needs is imported by that command."""

from events.brass import moves
from events.brass.moves import GameStarted
from events.brass.position import Position
from mautoma.brass import rounds
from mautoma.engine.game import Game, Move
from mautoma.engine.turn import Turn
from mautoma.engine.words import Words
from projections.brass.board import AUTOMA_DECK, Board, begin
from projections.brass.position import position_of


class Brass(Game[Board]):
    name = "brass"
    moves = moves
    top_seen = (AUTOMA_DECK,)

    def begin(self, started: GameStarted) -> Board:
        return begin(started)

    def set_up(self, turn: Turn[Board], started: GameStarted) -> None:
        from mautoma.brass.setup import set_up

        set_up(turn, started)

    def next_move(self, state: Board) -> Move[Board]:
        if state.phase == "round-end":
            return Move("round-end", None, rounds.end_round)
        if state.to_move == "automa":
            return Move("automa", "automa", rounds.automa_step)
        return Move("player", "player", rounds.player_step)

    def fix(self, turn: Turn[Board], words: Words) -> None:
        from mautoma.brass.fix import fix

        fix(turn, words)

    def position(self, state: Board) -> Position:
        return position_of(state)


GAME = Brass()
