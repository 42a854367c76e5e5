"""The words of Brass, in English and Italian."""

from functools import cache

from events.brass.components import Industry, Owner, Resource
from mautoma.engine.words import Vocabulary
from projections.brass.board import Board

INDUSTRIES: Vocabulary[Industry] = Vocabulary(
    "industry",
    {
        "cotton": "cotton mill, mill, cotone, cotonificio",
        "port": "porto",
        "shipyard": "cantiere, cantiere navale",
        "iron": "iron works, ironworks, works, ferro, acciaio, acciaieria",
        "coal": "coal mine, mine, carbone, miniera, miniera di carbone",
    },
)
RESOURCES: Vocabulary[Resource] = INDUSTRIES.only(("coal", "iron"))
OWNERS: Vocabulary[Owner] = Vocabulary(
    "owner", {"player": "me, my, mine, you, giocatore, io, mio", "automa": "mautoma"}
)
SLOT = Vocabulary("word", {"slot": "spazio"})

_PLACE_ALIASES = {
    "Barrow": "Barrow-in-Furness",
    "Ellesmere Port": "Ellesmere",
    "Scotland": "Scozia",
    "Warrington": "Warrington & Runcorn, Runcorn",
}


def places(board: Board) -> Vocabulary[str]:
    return _places(tuple(board.atlas.places))


@cache
def _places(names: tuple[str, ...]) -> Vocabulary[str]:
    return Vocabulary("town", {name: _PLACE_ALIASES.get(name, "") for name in names})


def places_and_industries(board: Board) -> Vocabulary[str]:
    """Also the names of the player's cards."""
    return _places_and_industries(tuple(board.atlas.places))


@cache
def _places_and_industries(names: tuple[str, ...]) -> Vocabulary[str]:
    return Vocabulary("town-or-industry", (_places(names) | INDUSTRIES).aliases)
