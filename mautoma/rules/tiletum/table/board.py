"""The wheel, the fairs, the character cards, and the tiles of the wheel and the king track."""

from typing import cast

from msgspec.structs import replace

from events.tiletum.box import Action, FairTile, Priority
from events.tiletum.moves import FairsSet, PrioritySet, TilesLaid, WheelSet
from events.tiletum.position import UNKNOWN, Seat
from mautoma.engine.refusal import Illegal
from mautoma.engine.turn import Turn
from mautoma.notation.shapes import Field, Form, ListOf, OneOf
from mautoma.notation.small_words import NONE
from mautoma.notation.tiletum.vocabulary import (
    A_TILE,
    ACTIONS,
    ALL_TOWNS,
    FAIR_TILES,
    PADDING,
    TOWNS,
)
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.box.entries import PRIORITY_ROW, read_priority
from mautoma.rules.tiletum.codes import Ask, Breach
from mautoma.rules.tiletum.questions import phrases
from mautoma.rules.tiletum.questions.fields import any_tile, one_tile_form
from mautoma.rules.tiletum.table.points import keeps_points
from mautoma.rules.tiletum.tiles import OTHER, read_tile
from mautoma.rules.tiletum.worded import Question
from projections.tiletum.table import KING_TRACK, Table

WHEEL = ListOf(OneOf(ACTIONS), len(base_game.ACTIONS), distinct=True)
_ALL_PLAIN = NONE | Vocabulary("word", [OTHER])


def wheel_question() -> Question[WheelSet]:
    question = Question(
        Ask.WHEEL, WHEEL, " ".join(base_game.ACTIONS), rephrase=_numbered_wheel, padding=[PADDING]
    )
    return question.then(lambda actions: WheelSet(tuple(actions)))


def fair_tiles_question(table: Table) -> Question[FairsSet]:
    def laid(tiles: list[FairTile]) -> FairsSet:
        return FairsSet(tuple(replace(f, tile=t) for f, t in zip(table.fairs, tiles, strict=True)))

    return Question(
        Ask.FAIR_TILES,
        ListOf(OneOf(FAIR_TILES), base_game.ROUNDS, distinct=True),
        "houses, contracts-crests, king, buildings",
        rephrase=phrases.paired_fairs,
        padding=[PADDING],
    ).then(laid)


def fair_towns_question(table: Table) -> Question[FairsSet]:
    def laid(later: list[str]) -> FairsSet:
        towns = zip(table.fairs, [base_game.HOME, *later], strict=True)
        return FairsSet(tuple(replace(fair, town=town) for fair, town in towns))

    def without_the_first(words: Words) -> list[str]:
        words.skip(TOWNS.only([base_game.HOME]))
        return [" ".join(shape.read(words))]

    shape = ListOf(OneOf(TOWNS), base_game.ROUNDS - 1, distinct=True)
    example = " ".join((table.box.town_tiles or ALL_TOWNS)[:3])
    return Question(Ask.FAIR_TOWNS, shape, example, rephrase=without_the_first).then(laid)


def wheel(turn: Turn[Table]) -> tuple[Action, ...]:
    if not turn.state.wheel:
        turn.emit(turn.ask(wheel_question()))
    return turn.state.wheel


def fair_tiles(turn: Turn[Table]) -> list[FairTile]:
    if any(fair.tile == UNKNOWN for fair in turn.state.fairs):
        turn.emit(turn.ask(fair_tiles_question(turn.state)))
    return [cast("FairTile", fair.tile) for fair in turn.state.fairs]


def fair_town(turn: Turn[Table]) -> str:
    """The town of this round's fair."""
    table = turn.state
    if table.fairs[table.round - 1].town == UNKNOWN:
        turn.emit(turn.ask(fair_towns_question(table)))
    return table.fairs[table.round - 1].town


def priority(turn: Turn[Table], seat: Seat) -> Priority:
    if (row := turn.state.sides[seat].priority) is None:
        question = Question(
            Ask.PRIORITY,
            Form(read_priority, Field("row", PRIORITY_ROW)),
            " ".join(base_game.CHARACTERS),
            subject=seat,
            facts={"colour": turn.state.colour_of(seat)},
        )
        turn.emit(PrioritySet(seat, row := turn.ask(question)))
    return row


def look_at_wheel_tile(turn: Turn[Table], action: Action) -> None:
    """Learn a sector's tile. One question covers the whole wheel, so it comes once in a round."""
    table = turn.state
    unknown = {f: a for f, a in enumerate(wheel(turn), 1) if table.tiles_at(a) == [UNKNOWN]}
    if action not in unknown.values():
        return

    def read(words: Words) -> dict[int, str]:
        if words.accept(_ALL_PLAIN, whole=True):
            return {}
        named = {}
        while words:
            if (face := words.number(1, 6)) not in unknown:
                raise Illegal(Breach.FACE_NOT_ASKED, face=face, faces=list(unknown))
            named[face] = read_tile(words, table)
        return named

    fields = (Field("face", any_tile(table), str(face), optional=True) for face in unknown)
    question = Question(
        Ask.WHEEL_TILES,
        Form(read, *fields, instead=["none"]),
        "none",
        subject=" ".join(unknown.values()),
        facts={"faces": list(unknown), "points": keeps_points(table)},
        rephrase=lambda words: phrases.tiles_on_faces(words, table),
        padding=[PADDING],
    )
    named = turn.ask(question)
    for face, spot in unknown.items():
        turn.emit(TilesLaid(spot, (named.get(face, OTHER),)))


def look_at_king_tile(turn: Turn[Table]) -> None:
    table = turn.state
    if table.tiles_at(KING_TRACK) == [UNKNOWN]:
        question = Question(
            Ask.KING_TILE,
            one_tile_form(lambda words: read_tile(words, table), table, OTHER),
            OTHER,
            facts={"points": keeps_points(table)},
            padding=[PADDING, A_TILE],
        )
        turn.emit(TilesLaid(KING_TRACK, (turn.ask(question),)))


def _numbered_wheel(words: Words) -> list[str]:
    """Each action may follow its face, as the program prints them."""
    actions: list[str] = []
    while words:
        if words.at_number():
            words.number(len(actions) + 1, len(actions) + 1)
        actions.append(words.pick(ACTIONS))
    return [" ".join(actions)]
