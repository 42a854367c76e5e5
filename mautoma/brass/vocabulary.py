"""The words of Brass in English. Other languages have theirs in their catalogues."""

from functools import cache

from events.brass.components import Industry, Owner, Resource
from mautoma.engine.vocabulary import Vocabulary
from projections.brass.board import Board

INDUSTRIES: Vocabulary[Industry] = Vocabulary(
    "industry",
    {
        "cotton": "cotton mill, mill",
        "port": "",
        "shipyard": "",
        "iron": "iron works, ironworks, works",
        "coal": "coal mine, mine",
    },
)
RESOURCES: Vocabulary[Resource] = INDUSTRIES.only(("coal", "iron"))
OWNERS: Vocabulary[Owner] = Vocabulary(
    "owner", {"player": "me, my, mine, you", "automa": "mautoma"}
)
SLOT = Vocabulary("word", ["slot"])
WITH = Vocabulary("word", {"with": "using, card, discard"})
MARKET = Vocabulary("word", {"distant": "distant market, market, far"})
DONE = Vocabulary("word", {"done": "stop, no, nothing, empty, none"})

_PLACES_WITH_OTHER_NAMES = Vocabulary(
    "town",
    {
        "Scotland": "",
        "Barrow": "Barrow-in-Furness",
        "Ellesmere Port": "Ellesmere",
        "Warrington": "Warrington & Runcorn, Runcorn",
    },
)


def places(board: Board) -> Vocabulary[str]:
    return _places(tuple(board.atlas.places))


@cache
def _places(names: tuple[str, ...]) -> Vocabulary[str]:
    return _PLACES_WITH_OTHER_NAMES.only(names)


def places_and_industries(board: Board) -> Vocabulary[str]:
    """Also the names of the player's cards."""
    return _places_and_industries(tuple(board.atlas.places))


@cache
def _places_and_industries(names: tuple[str, ...]) -> Vocabulary[str]:
    return (_places(names) | INDUSTRIES).called("town-or-industry")


def buyers(board: Board) -> Vocabulary[str]:
    """Where cotton may be sold: a town, or the distant market."""
    return _buyers(tuple(board.atlas.places))


@cache
def _buyers(names: tuple[str, ...]) -> Vocabulary[str]:
    return _places(names) | MARKET
