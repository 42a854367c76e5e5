"""Tiletum, as the engine sees it. What only a rare command needs is imported by that command."""

from collections.abc import Sequence
from typing import cast

from events.core import Event, StepKind
from events.tiletum import moves
from events.tiletum.box import Box
from events.tiletum.moves import BoxCorrected, BoxNoted, GameStarted
from events.tiletum.position import Position, Seat
from mautoma.engine.game import Game, Move
from mautoma.engine.turn import Turn
from mautoma.engine.words import Words
from mautoma.tiletum import known
from mautoma.tiletum.vocabulary import ALL_TOWNS
from projections.tiletum.box import merged
from projections.tiletum.position import position_of
from projections.tiletum.table import Table, begin


def printed_facts(events: Sequence[Event]) -> Box:
    return merged(Box(), *(e.facts for e in events if isinstance(e, BoxNoted | BoxCorrected)))


class Tiletum(Game[Table]):
    name = "tiletum"
    moves = moves
    remembered = (BoxNoted, BoxCorrected)

    def begin(self, started: GameStarted) -> Table:
        return begin(started)

    def set_up(self, turn: Turn[Table], started: GameStarted) -> None:
        from mautoma.tiletum.setup import set_up

        set_up(turn, started)

    def next_move(self, state: Table) -> Move[Table]:
        from mautoma.tiletum import ending, rounds

        seat = cast("Seat", state.to_move)
        match state.phase:
            case "round-start":
                return Move("round-start", None, rounds.start_round)
            case "round-end":
                return Move("round-end", None, rounds.end_round)
            case "final-score":
                return Move("player", seat, ending.take_final_score)
        kind: StepKind = "player" if seat == "player" else "automa"
        return Move(kind, seat, lambda turn: rounds.play_seat(turn, seat))

    def fix(self, turn: Turn[Table], words: Words) -> None:
        from mautoma.tiletum.fix import fix

        fix(turn, words)

    def position(self, state: Table) -> Position:
        return position_of(state, ALL_TOWNS, known.ACTIONS)

    def carried(self, state: Table, remembered: Sequence[Event]) -> Event | None:
        facts = printed_facts(remembered)
        return BoxCorrected(facts) if merged(state.box, facts) != state.box else None


GAME = Tiletum()
