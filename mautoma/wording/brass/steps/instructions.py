"""The things to do at a Brass table, as values. An event that says it all serves as one."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from events.brass import moves
from events.brass.components import Ends, Industry, Resource
from events.brass.moves import SlotAction, Tile
from events.core import PointsScored, Record
from mautoma.rules.brass.actions.sell import Sell
from mautoma.rules.brass.rounds.reminders import Reminder
from mautoma.wording.brass.names import TileOnBoard


class Market(NamedTuple):
    """What is left in a market, and the price of its next cube."""

    resource: Resource
    cubes: int
    price: int


class BeginAction(Record, frozen=True):
    """The heading of one of the Mautoma's actions."""

    which: Literal["only", "first", "second"]
    action: SlotAction


class DiscardCards(Record, frozen=True):
    """Mautoma cards on which no slot is valid."""

    cards: tuple[int, ...]


class PlaceTile(Record, frozen=True):
    tile: Tile
    over: Tile | None
    names_slot: bool


class TakeCubes(Record, frozen=True):
    source: TileOnBoard
    count: int = 1


class BuyCubes(Record, frozen=True):
    market: Market
    from_stock: bool
    count: int = 1


class SellCubes(Record, frozen=True):
    market: Market
    count: int


class FlipTiles(Record, frozen=True):
    """One tile, or a mill and its port."""

    tile: TileOnBoard
    port: TileOnBoard | None = None


class DevelopTiles(Record, frozen=True):
    kinds: tuple[tuple[Industry, int], ...]


class RemoveTiles(Record, frozen=True):
    tiles: tuple[Tile, ...]


class CountMoney(Record, frozen=True):
    amount: int
    left: int
    is_income: bool


class SalesCutShort(Record, frozen=True):
    """The towns whose mills could have sold, had the distant market not reached the X."""

    towns: tuple[str, ...]


class SaleMissed(Record, frozen=True):
    """A mill could still have sold when the action ended. `action` would have included it."""

    town: str
    action: Sell


class ScoredLinks(Record, frozen=True):
    points: dict[Ends, int]


class ScoredTiles(Record, frozen=True):
    points: dict[Tile, int]


class DealOwnDeck(Record, frozen=True):
    """The player prepares their real cards for an era."""

    total: int
    deck: int
    hand: int


class StackAutomaDeck(Record, frozen=True):
    cards: tuple[int, ...]


class ReshuffleAutomaDeck(Record, frozen=True):
    is_real: bool


Instruction = (
    BeginAction
    | DiscardCards
    | PlaceTile
    | TakeCubes
    | BuyCubes
    | SellCubes
    | FlipTiles
    | DevelopTiles
    | RemoveTiles
    | CountMoney
    | SalesCutShort
    | SaleMissed
    | ScoredLinks
    | ScoredTiles
    | DealOwnDeck
    | StackAutomaDeck
    | ReshuffleAutomaDeck
    | Reminder
    | PointsScored
    | moves.LinkPlaced
    | moves.DistantTileDrawn
    | moves.IncomeMoved
    | moves.Passed
    | moves.CardSpent
    | moves.CardsTaken
    | moves.TurnOrderSet
    | moves.EraEnded
    | moves.MatSet
    | moves.MarkerSet
)


def merged(one: Instruction, then: Instruction) -> Instruction | None:
    """One instruction for two in a row, where the player would do them as one."""
    match one, then:
        case TakeCubes(), TakeCubes() if _where(one.source.tile) == _where(then.source.tile):
            return replace(one, count=one.count + then.count)
        case BuyCubes(), BuyCubes() if _supplier(one) == _supplier(then):
            return replace(then, count=one.count + then.count)
        case DiscardCards(), DiscardCards():
            return DiscardCards(one.cards + then.cards)
        case DevelopTiles(), DevelopTiles():
            return DevelopTiles(one.kinds + then.kinds)
        case RemoveTiles(), RemoveTiles():
            return RemoveTiles(one.tiles + then.tiles)
        case moves.IncomeMoved(), moves.IncomeMoved():
            return then
    return None


def _where(tile: Tile) -> tuple[str, int]:
    return tile.town, tile.slot


def _supplier(bought: BuyCubes) -> tuple[Resource, bool]:
    return bought.market.resource, bought.from_stock
