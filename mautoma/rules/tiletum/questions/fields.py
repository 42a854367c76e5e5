"""The controls with which a form names tiles."""

from collections.abc import Callable, Iterable

from mautoma.notation.shapes import Field, Form, Number, OneOf
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.table.points import keeps_points
from mautoma.rules.tiletum.tiles import CREST_COLOURS, OTHER, TILE_WORDS, possible_crests
from projections.tiletum.table import Table


def any_tile(table: Table, *, plain: bool = True) -> OneOf[str]:
    """Every tile that there can be, for a list in which their order matters."""
    points = range(1, base_game.BEST_CONTRACT + 1)
    contracts = [f"contract {n}" for n in points] if keeps_points(table) else ["contract"]
    return OneOf(TILE_WORDS.only([*[OTHER] * plain, *crest_words(table), *contracts]))


def crest_words(table: Table, leave_out: Iterable[str] = ()) -> list[str]:
    """Each crest as an answer names it: a colour stands alone."""
    names = (name for name in possible_crests(table) if name not in leave_out)
    return [name if name in CREST_COLOURS else f"crest {name}" for name in names]


def crest_field(name: str, table: Table, before: str = "") -> Field:
    return Field(name, OneOf(CREST_COLOURS.only(crest_words(table))), before, optional=True)


def contract_field(name: str, table: Table, before: str = "") -> Field:
    """Its points, or a switch in a game that keeps none."""
    points = Number(1, base_game.BEST_CONTRACT) if keeps_points(table) else None
    return Field(name, points, f"{before} contract".strip(), optional=True)


def one_tile_form(reader: Callable[[Words], str], table: Table, plain: str) -> Form[str]:
    """`plain` is the answer for a tile that is neither a crest nor a contract."""
    return Form(reader, Field("tile", any_tile(table, plain=False)), instead=[plain])
