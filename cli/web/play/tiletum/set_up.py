"""The set-up's two lists of towns. Fairs are held in towns of the tiles, which shortens both."""

from cli.web.play.shapes import ShapeScript
from cli.web.play.stages import Taps
from mautoma.notation import ListOf, OneOf, Vocabulary
from mautoma.tiletum import ALL_TOWNS, Table, base_game


def fair_towns(table: Table, taps: Taps) -> str:
    towns = table.box.town_tiles or ALL_TOWNS
    return _some_of([town for town in towns if town != base_game.HOME], base_game.ROUNDS - 1, taps)


def town_tiles(table: Table, taps: Taps) -> str:
    known = [fair.town for fair in table.fairs[1:] if fair.town in ALL_TOWNS]
    taps.trail += known
    others = [town for town in ALL_TOWNS if town not in known]
    return " ".join([*known, _some_of(others, base_game.TOWN_TILES - len(known), taps)])


def _some_of(towns: list[str], count: int, taps: Taps) -> str:
    return ShapeScript(ListOf(OneOf(Vocabulary("town", towns)), count, distinct=True), {})(taps)
