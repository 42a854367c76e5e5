"""Drawing a town tile, from the seed or from the pile on the table (T1)."""

from events.tiletum.moves import CardDrawn
from mautoma.engine.refusal import Illegal
from mautoma.engine.turn import Turn
from mautoma.notation.shapes import Field, Form, OneOf
from mautoma.notation.tiletum.vocabulary import A_TILE, ALL_TOWNS, PADDING, TOWNS
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.box import lookup
from mautoma.rules.tiletum.codes import Ask, Breach
from mautoma.rules.tiletum.table.dealing import draw_from
from mautoma.rules.tiletum.worded import Question
from projections.tiletum.table import TOWN_DECK, Table


def draw_town_tile(turn: Turn[Table]) -> str:
    table = turn.state
    if not (table.asks_outcomes and table.options.cards == "table"):
        return str(draw_from(turn, TOWN_DECK, lookup.town_tiles(turn)))
    discards = table.pile(TOWN_DECK).discards
    is_empty = len(discards) >= base_game.TOWN_TILES
    gone = [] if is_empty else [str(town) for town in discards]
    town = turn.ask(_question(table, gone, is_empty))
    others = [other for other in table.box.town_tiles or () if other not in (town, *gone)]
    turn.stack(TOWN_DECK, [town, *others], gone)
    turn.emit(CardDrawn(TOWN_DECK, town))
    return town


def _question(table: Table, gone: list[str], is_empty: bool) -> Question[str]:
    left = [town for town in table.box.town_tiles or ALL_TOWNS if town not in gone]

    def read(words: Words) -> str:
        if (town := words.pick(TOWNS)) in gone:
            raise Illegal(Breach.TOWN_TILE_GONE, town=town)
        if town not in left:
            raise Illegal(Breach.NO_SUCH_TOWN_TILE, town=town, towns=left)
        return town

    form = Form(read, Field("town", OneOf(TOWNS.only(left))))
    facts = {"is_empty": is_empty}
    return Question(Ask.TOWN_TILE, form, left[0], facts=facts, padding=[PADDING, A_TILE])
