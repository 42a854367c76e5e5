"""From events to typed instructions: what belongs together is merged here, before any word."""

from collections.abc import Sequence

import msgspec

from events.core import PLAYER, Event, PileLaid, PileStacked, PointsScored, RulingApplied, StepEnded
from events.tiletum import moves
from events.tiletum.box import Action
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.codes import Reason, Rule
from mautoma.rules.tiletum.rounds.steps import king_prize
from mautoma.rules.tiletum.sources.brief import Brief, brief_for
from mautoma.rules.tiletum.tiles import OTHER
from projections.tiletum import table as spots
from projections.tiletum.table import Table

_ON_THEIR_OWN = {
    Reason.KING_TRACK,
    Reason.KING_PRIZE,
    Reason.FAIRS,
    Reason.KING_FAIR,
    Reason.HOUSES_BY_PILLARS,
    Reason.COMPLETED_BUILDINGS,
}


class Move(msgspec.Struct):
    """An event that is one thing to do or to note, `times` over, with the points that it gave."""

    event: Event
    times: int = 1
    gains: list[PointsScored] = []
    is_unkept: bool = False
    """A crest or a contract that scores as a plain tile."""


class DieWithTile(msgspec.Struct):
    die: moves.DieTaken


class UnseenContract(msgspec.Struct):
    """A pick from the display, in a game that asks for no points."""

    is_second: bool


class HandOver(msgspec.Struct):
    """A rule for the player to carry out."""

    brief: Brief
    in_full: bool


class SaidBack(msgspec.Struct):
    """An outcome as it was understood, and the automa's points after it."""

    seat: str
    parts: list[Move] = []
    total: int | None = None


class OwnReport(msgspec.Struct):
    """The player's report as it was understood."""

    events: list[Event]


class Corruption(msgspec.Struct):
    turn: int
    token: int
    track: tuple[moves.Disc, ...]


class OwnKingPoints(msgspec.Struct):
    points: int
    prize: int


class Impossible(msgspec.Struct):
    action: Action


Instruction = (
    Move
    | DieWithTile
    | UnseenContract
    | HandOver
    | SaidBack
    | OwnReport
    | Corruption
    | OwnKingPoints
    | Impossible
)


def instructions(
    before: Table, events: Sequence[Event], earlier: Sequence[Event] = ()
) -> list[Instruction]:
    """What to do for a run of a step's events. The `earlier` ones have been told."""
    gatherer = _Gatherer(earlier)
    for event, table in before.through(events):
        gatherer.add(event, table)
    return gatherer.finished()


class _Gatherer:
    def __init__(self, earlier: Sequence[Event]) -> None:
        self._past = list(earlier)
        self._done: list[Instruction] = []
        self._said_back: SaidBack | None = None
        self._scorer: Move | None = None
        """The move that the next points belong to."""

    def add(self, event: Event, table: Table) -> None:
        if isinstance(event, PointsScored):
            self._score(event, table)
        elif isinstance(event, RulingApplied) and event.ruling == Rule.T7 and self._scorer:
            self._scorer.is_unkept = True
        elif getattr(event, "seat", None) == PLAYER and not isinstance(event, StepEnded):
            self._own(event)
        elif isinstance(event, moves.BoxNoted):  # it may come between a move and its points
            self._done.append(Move(event))
        elif self._is_outcome(event):
            self._say_back(event, table)
        elif instruction := self._merged(event, table) or _on_its_own(event, table):
            self._append(instruction)
        self._past.append(event)

    def finished(self) -> list[Instruction]:
        self._close()
        return self._done

    def _close(self) -> None:
        self._done += [self._said_back] if self._said_back else []
        self._said_back = None

    def _append(self, instruction: Instruction) -> None:
        """Placing a crest or a character is part of an outcome, so it comes before the total."""
        self._scorer = instruction if isinstance(instruction, Move) else None
        placings = (moves.CrestPlaced, moves.CharacterPlaced)
        if not (self._scorer and isinstance(self._scorer.event, placings)):
            self._close()
        self._done.append(instruction)

    def _score(self, event: PointsScored, table: Table) -> None:
        if event.seat == PLAYER:
            return
        if event.reason in _ON_THEIR_OWN or (event.points and not self._scorer):
            self._append(Move(event))
        elif self._scorer:
            self._scorer.gains.append(event)
        if self._said_back:
            self._said_back.total = table.scores.totals[event.seat]

    def _own(self, event: Event) -> None:
        if isinstance(event, moves.TileTaken) and event.spot == spots.KING_TRACK:
            self._append(Move(event))
        elif self._done and isinstance(report := self._done[-1], OwnReport):
            report.events.append(event)
        else:
            self._append(OwnReport([event]))

    def _is_outcome(self, event: Event) -> bool:
        """Whether the player has done this already, by a rule that they were handed."""
        match event:
            case moves.TileNamed():
                return True
            case moves.FigureMoved() | moves.HousePlaced() | moves.PillarPlaced():
                return self._has_had(moves.RuleHandedOver)
            case moves.CathedralTileTaken() | RulingApplied(ruling=Rule.T8):
                return self._has_had(moves.RuleHandedOver)
        return False

    def _say_back(self, event: Event, table: Table) -> None:
        seat = getattr(event, "seat", None) or table.to_move or ""
        said = self._said_back = self._said_back or SaidBack(seat)
        if isinstance(event, moves.FigureMoved):
            return
        alike = [part for part in said.parts if part.event == event and _is_plain_from_map(event)]
        self._scorer = alike[0] if alike else Move(event, times=0)
        self._scorer.times += 1
        said.parts += [] if alike else [self._scorer]

    def _merged(self, event: Event, table: Table) -> Instruction | None:
        """An instruction that depends on what came before. It may take the last one's place."""
        last = self._done[-1] if self._done else None
        match event, last:
            case moves.TileTaken(spot=spots.CONTRACTS, tile="contract:0"), _:
                taken = (e for e in self._past if isinstance(e, moves.TileTaken))
                return UnseenContract(any(e.spot == spots.CONTRACTS for e in taken))
            case moves.TileTaken(), Move(event=moves.DieTaken() as die) if table.asks_outcomes:
                self._done.pop()
                return DieWithTile(die)
            case moves.TileTaken(tile=tile, spot=spot), Move(event=moves.TileTaken() as first) if (
                first.tile == tile == OTHER and first.spot == spot
            ):
                self._done.pop()
                return Move(first, last.times + 1, last.gains) if isinstance(last, Move) else None
            case moves.RuleHandedOver(), _:
                taken_last = self._past[-1]
                lifted = taken_last.tile if isinstance(taken_last, moves.TileTaken) else None
                return HandOver(brief_for(table, event.seat, event.action, lifted), event.is_first)
        return None

    def _has_had(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self._past)


def _is_plain_from_map(event: Event) -> bool:
    return isinstance(event, moves.TileNamed) and (event.spot, event.tile) == (spots.MAP, OTHER)


def _on_its_own(event: Event, table: Table) -> Instruction | None:
    match event:
        case moves.CorruptionFlipped(token=0):
            return Corruption(table.turn, 0, table.track)
        case moves.DiscsMoved(cause="corruption"):
            return Corruption(table.turn, -event.steps, event.track)
        case moves.KingPhaseBegan():
            return OwnKingPoints(event.player_points, king_prize(table) * (event.leader == PLAYER))
        case moves.SectorWanted(reason="clockwise") if table.asks_outcomes:
            return Impossible(table.wheel[event.face - 2])
    return Move(event) if _shows_on_the_table(event, table) else None


def _shows_on_the_table(event: Event, table: Table) -> bool:
    match event:
        case moves.TileTaken():
            return event.spot != spots.CHARACTERS  # it is told where it is placed
        case moves.DiceSet():
            return event.rolled
        case moves.OrderSet():
            return table.round < base_game.ROUNDS
        case moves.CleanedUp():
            return bool(event.spots) and not table.practice
        case moves.WheelSet() | moves.FairsSet():
            return table.asks_outcomes
        case PileStacked():
            return event.pile == spots.ACTION_DECK
        case PileLaid(pile=spots.ACTION_DECK):
            return table.phase == "turns"
        case PileLaid():
            return event.pile != spots.CORRUPTION_DECK
    return isinstance(event, _ALWAYS_TOLD)


_ALWAYS_TOLD = (
    moves.CathedralTileTaken,
    moves.CharacterPlaced,
    moves.CrestPlaced,
    moves.DiePutBack,
    moves.DieTaken,
    moves.DiscsMoved,
    moves.FairHeld,
    moves.FigureMoved,
    moves.HousePlaced,
    moves.NoDieLeft,
    moves.PillarPlaced,
    moves.WheelTurned,
)
