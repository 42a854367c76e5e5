"""Starting a game: the seats, their pieces and the clock, as usual or from a position."""

from typing import Any, Literal

from msgspec import UNSET
from msgspec.structs import asdict, replace

from events.core import FORMAT, Difficulty, Source
from events.refusal import Refused
from events.tiletum.box import Box, Priority
from events.tiletum.moves import Disc, DiscsMoved, GameStarted, Options, OrderSet, TurnPassed
from events.tiletum.position import Asked, AutomaSide, Position, Seat
from mautoma.engine.choices import Choices, settle
from mautoma.engine.refusal import Illegal
from mautoma.engine.turn import Turn
from mautoma.files.tiletum.box_file import practice_box
from mautoma.notation.words import Words, once_each
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.codes import Breach, Reason
from mautoma.rules.tiletum.ending import give_verdict
from mautoma.rules.tiletum.layout import lay_table
from mautoma.rules.tiletum.points import gain
from mautoma.rules.tiletum.sides import check_king_space, set_side
from mautoma.rules.tiletum.tiles import CREST_COLOURS
from mautoma.version import __version__
from projections.tiletum.table import AUTOMAS, Table

_COUNTS: tuple[Literal[1, 2, 3], ...] = (1, 2, 3)
_PLAYER_COLOURS = CREST_COLOURS.called("colour")


class TiletumChoices(Choices, frozen=True):
    difficulty: Difficulty | None = None
    automas: Literal[1, 2, 3] | None = None
    cards: Source | None = None
    dice: Source | None = None
    beat_your_score: bool | None = None
    box: str | None = None
    """`practice`, or the path of a box file."""
    position: Position | None = None
    ask: Asked | None = None
    colours: str | tuple[str, ...] | None = None
    """What to call the automas, as in `blue,orange`."""


def start(seed: str, choices: TiletumChoices, box: Box) -> GameStarted:
    """The first event, with each option settled."""
    at, usual = choices.position or Position(), Options()
    colours = settle("colours", _colours(choices.colours), _colours(at.colours), usual.colours)
    chosen = choices.automas or next((count for count in _COUNTS if count == len(colours)), None)
    automas = _automas_in(at, chosen) if choices.position else None
    is_as_released = choices.scripted or choices.box is not None or choices.position is not None
    options = Options(
        difficulty=settle("difficulty", choices.difficulty, at.difficulty, usual.difficulty),
        cards=choices.cards or usual.cards,
        dice=choices.dice or usual.dice,
        beat_your_score=settle(
            "beat-your-score", choices.beat_your_score, at.beat_your_score, False
        ),
        automas=settle("automas", choices.automas, automas, chosen or usual.automas),
        ask=settle("ask", choices.ask, at.ask, "facts" if is_as_released else "outcomes"),
        colours=colours,
    )
    if colours and len(colours) != options.automas:
        raise Refused(Breach.COLOUR_EACH, given=len(colours), automas=options.automas)
    if box.deal and options.ask == "outcomes":
        raise Refused(Breach.NO_TABLE_TO_LOOK_AT)
    practice = practice_box()
    stand_ins = Box(
        action_card=practice.action_card,
        fair_cards=practice.fair_cards,
        character_card=practice.character_card,
    )
    return GameStarted(FORMAT, __version__, seed, options, box, stand_ins, choices.position)


def choices_of(options: Options, box: str | None) -> TiletumChoices:
    return TiletumChoices(
        options.difficulty,
        options.automas,
        options.cards,
        options.dice,
        options.beat_your_score,
        box,
        ask=options.ask,
        colours=options.colours or None,
    )


def set_up(turn: Turn[Table], started: GameStarted) -> None:
    table = turn.state
    at = started.position or Position(phase="round-start")
    order = _checked_order(table, "order", at.order) or _draw_order(turn)
    if at.to_move not in (None, *order):
        raise Illegal(Breach.BAD_ORDER, key="to_move", seats=table.seats)
    to_move = {"turns": at.to_move or order[0], "round-start": order[0], "round-end": "automa"}
    turn.emit(OrderSet(order))
    seat: Any = to_move.get(at.phase, "player")
    turn.emit(TurnPassed(at.round, at.turn, at.phase, seat, at.corruption_flipped))
    _seat_everyone(turn, at)
    lay_table(turn, at)
    if at.phase == "over":
        give_verdict(turn, at.player.points or 0)


def _colours(named: str | tuple[str, ...] | None) -> tuple[str, ...] | None:
    words = Words(named if isinstance(named, str) else " ".join(named or ()))
    colours: list[str] = []
    while words:
        colours.append(words.pick(_PLAYER_COLOURS))
    return tuple(once_each(colours)) or None


def _automas_in(position: Position, chosen: int | None) -> Literal[1, 2, 3] | None:
    """An order names every seat. A position that only describes some leaves room for more."""
    if seats := position.order or position.king_order:
        return _COUNTS[min(max(len(seats) - 2, 0), len(AUTOMAS) - 1)]
    named = [s for s in AUTOMAS if getattr(position, s) is not UNSET or s == position.to_move]
    needed = _COUNTS[AUTOMAS.index(named[-1])]
    return None if chosen and chosen >= needed else needed


def _draw_order(turn: Turn[Table]) -> tuple[Seat, ...]:
    """Ruling T2: the first player is drawn, and the rest follow in the cycle."""
    seats = turn.state.seats
    (first,) = turn.roll("first-player", lambda chance: [chance.pick(seats)])
    return seats[seats.index(first) :] + seats[: seats.index(first)]


def _checked_order(
    table: Table, key: str, order: tuple[Seat, ...] | None
) -> tuple[Seat, ...] | None:
    if order is not None and sorted(order) != sorted(table.seats):
        raise Illegal(Breach.BAD_ORDER, key=key, seats=table.seats)
    return order


def _seat_everyone(turn: Turn[Table], at: Position) -> None:
    table = turn.state
    if any(getattr(at, seat) is not UNSET for seat in AUTOMAS[table.options.automas :]):
        raise Illegal(Breach.BAD_ORDER, key="order", seats=AUTOMAS)
    sides: dict[Seat, AutomaSide] = {"player": AutomaSide(**asdict(at.player))}
    for seat, row in zip(table.automas, _deal_priorities(turn), strict=True):
        side = getattr(at, seat) or AutomaSide()
        sides[seat] = replace(side, priority=side.priority or row)
        gain(
            turn,
            seat,
            side.points if isinstance(side.points, int) else base_game.START_POINTS,
            Reason.START,
        )
    for seat, side in sides.items():
        set_side(turn, seat, side)
    ranked = _checked_order(table, "king_order", at.king_order) or table.order
    discs = [Disc(seat, check_king_space(table, seat, sides[seat].king)) for seat in ranked]
    track = tuple(sorted(discs, key=lambda disc: -disc.space))
    if at.king_order and track != tuple(discs):
        raise Illegal(Breach.BAD_KING_ORDER)
    turn.emit(DiscsMoved(track, "set"))


def _deal_priorities(turn: Turn[Table]) -> list[Priority | None]:
    """A character card for each automa, either way up. Real ones on the table are asked for."""
    table = turn.state
    count, cards = table.options.automas, table.box.character_card
    if table.options.cards == "table":
        return [None] * count
    if len(cards) < count:
        cards = table.stand_in_cards.character_card
    drawn = turn.roll("character-cards", lambda c: c.shuffled(range(len(cards)))[:count])
    rows = turn.roll("character-rows", lambda chance: [chance.below(2) for _ in drawn])
    return [cards[card].rows[row] for card, row in zip(drawn, rows, strict=True)]
