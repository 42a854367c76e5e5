"""Tiletum: its table, its box of printed facts, and the values that they are made of."""

from events.tiletum import moves
from events.tiletum.box import Box
from events.tiletum.moves import Die
from events.tiletum.position import UNKNOWN, Asked, Seat
from mautoma.api.box import BoxEditor, BoxEntry
from mautoma.notation.tiletum.box import CARDS, SKIP
from mautoma.notation.tiletum.tiles import MOST_IN_A_TOWN, crest_word, possible_crests, read_tile
from mautoma.notation.tiletum.vocabulary import CREST_COLOURS
from mautoma.options.tiletum import TiletumChoices
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.automa.bonus_tiles import can_take
from mautoma.rules.tiletum.base_game import ALL_TOWNS
from mautoma.rules.tiletum.box import lookup
from mautoma.rules.tiletum.codes import Ask
from mautoma.rules.tiletum.sources.brief import Brief
from projections.tiletum.table import CHARACTERS, CONTRACTS, KING_TRACK, Table

__all__ = [
    "ALL_TOWNS",
    "CARDS",
    "CHARACTERS",
    "CONTRACTS",
    "CREST_COLOURS",
    "KING_TRACK",
    "MOST_IN_A_TOWN",
    "SKIP",
    "UNKNOWN",
    "Ask",
    "Asked",
    "Box",
    "BoxEditor",
    "BoxEntry",
    "Brief",
    "Die",
    "Seat",
    "Table",
    "TiletumChoices",
    "base_game",
    "can_take",
    "crest_word",
    "lookup",
    "moves",
    "possible_crests",
    "read_tile",
]
