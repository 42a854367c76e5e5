"""The contracts and characters on display, for a game that asks for facts."""

from collections.abc import Sequence

from events.tiletum.box import Character
from events.tiletum.moves import CharacterPlaced, TilesLaid
from events.tiletum.position import UNKNOWN
from mautoma.engine.refusal import Cause, Illegal
from mautoma.engine.turn import Turn
from mautoma.notation.shapes import Field, Form, ListOf, OneOf
from mautoma.notation.small_words import NONE
from mautoma.notation.tiletum.vocabulary import A_TILE, CHARACTERS, PADDING
from mautoma.notation.words import Words
from mautoma.rules.tiletum.codes import Ask, Breach
from mautoma.rules.tiletum.questions import phrases
from mautoma.rules.tiletum.questions.fields import any_tile, crest_words
from mautoma.rules.tiletum.table.points import keeps_points
from mautoma.rules.tiletum.tiles import CREST_COLOURS, OTHER, crest_of, read_tiles
from mautoma.rules.tiletum.worded import Question
from projections.tiletum import table as spots
from projections.tiletum.table import DISPLAY_SIZE, Table


def contract_display(turn: Turn[Table]) -> list[str]:
    table = turn.state
    if UNKNOWN in table.tiles_at(spots.CONTRACTS):
        question = _new_contracts(table) if keeps_points(table) else _crests_on_display(table)
        turn.emit(TilesLaid(spots.CONTRACTS, tuple(turn.ask(question))))
    return table.tiles_at(spots.CONTRACTS)


def characters_on_display(turn: Turn[Table], wanted: Sequence[Character]) -> Sequence[str]:
    """Enough of the display to tell the first of the `wanted` types that is on it."""
    display = turn.state.tiles_at(spots.CHARACTERS)
    pick = turn.count(CharacterPlaced) + 1
    if UNKNOWN not in display or wanted[0] in display:
        return display
    if display.count(UNKNOWN) == 1:
        refill = Question(
            Ask.CHARACTER_REFILL, OneOf(CHARACTERS), subject=pick, padding=[PADDING, A_TILE]
        )
        named = _filled(display, [turn.ask(refill)])
    else:
        named = turn.ask(_first_character(pick, wanted))
    if len(named) == DISPLAY_SIZE:
        turn.emit(TilesLaid(spots.CHARACTERS, tuple(named)))
    return named


def _new_contracts(table: Table) -> Question[list[str]]:
    display = table.tiles_at(spots.CONTRACTS)
    new = display.count(UNKNOWN)

    def read(words: Words) -> list[str]:
        tiles = read_tiles(words, table)
        if OTHER in tiles:
            raise Illegal(Breach.NOT_IN_CONTRACT_DISPLAY)
        if len(tiles) not in (new, DISPLAY_SIZE):
            raise Illegal(Cause.WRONG_COUNT, wanted=new, given=len(tiles))
        return tiles if len(tiles) == DISPLAY_SIZE else _filled(display, tiles)

    return Question(
        Ask.CONTRACTS,
        Form(read, Field("display", ListOf(any_tile(table, plain=False), new))),
        " ".join(["4", "9", "2", "5", "7"][:new]),
        subject=new,
        facts={"count": new},
        rephrase=lambda words: phrases.counted_tiles(words, table),
        padding=[PADDING],
    )


def _crests_on_display(table: Table) -> Question[list[str]]:
    def read(words: Words) -> list[str]:
        tiles = [] if words.accept(NONE, whole=True) else read_tiles(words, table)
        return (["contract:0"] * DISPLAY_SIZE + list(filter(crest_of, tiles)))[-DISPLAY_SIZE:]

    crests = ListOf(OneOf(CREST_COLOURS.only(crest_words(table))), 1, DISPLAY_SIZE)
    form = Form(read, Field("display", crests), instead=["none"])
    return Question(Ask.CONTRACT_CRESTS, form, "none", padding=[PADDING])


def _first_character(pick: int, wanted: Sequence[Character]) -> Question[list[str]]:
    def read(words: Words) -> list[str]:
        named: list[str] = []
        while words and len(named) < DISPLAY_SIZE and not words.accept(NONE, whole=True):
            named.append(words.pick(CHARACTERS))
        if 0 < len(named) < DISPLAY_SIZE and set(wanted).isdisjoint(named):
            raise Illegal(Breach.CHARACTER_NOT_ASKED, character=named[0], wanted=wanted)
        return named

    choices = [*wanted, "none"]
    return Question(
        Ask.CHARACTERS,
        Form(read, instead=choices),
        subject=f"{pick}: {' '.join(wanted)}",
        choices=choices,
        facts={"wanted": wanted},
        padding=[PADDING, A_TILE],
    )


def _filled(display: list[str], tiles: Sequence[str]) -> list[str]:
    new = iter(tiles)
    return [next(new) if tile == UNKNOWN else tile for tile in display]
