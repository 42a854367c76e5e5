"""The player builds an industry tile."""

from collections.abc import Iterable, Iterator
from typing import Self

from events.brass.components import Industry, TileKind
from events.brass.moves import Tile
from mautoma.brass.building import at_town_limit, build, free_slots
from mautoma.brass.codes import Ask, Breach
from mautoma.brass.network import network, reach
from mautoma.brass.player.action import Action
from mautoma.brass.supply import coal_bill, iron_bill, players_choice, sources
from mautoma.engine.refusal import Illegal
from mautoma.engine.turn import Turn
from projections.brass.board import Board


class Build(Action, frozen=True):
    """The lowest tile of an industry goes to a town.

    It takes a free slot, unless there is none or `over` asks for an overbuild. `double` spends any
    two cards, and both actions.
    """

    verb = "build"

    industry: Industry
    town: str
    over: bool = False
    slot: int | None = None
    double: bool = False

    @classmethod
    def candidates(cls, board: Board) -> Iterator[Self]:
        built_in = {town for town, _slot in board.tiles}
        for town, industry in board.atlas.sites:
            double = bool(board.hand) and not cls(industry, town).playable_cards(board, board.hand)
            yield cls(industry, town, double=double)
            if town not in built_in or _open_slots(board, town, industry):
                yield cls(industry, town, over=True, double=double)

    @property
    def cards_needed(self) -> int:
        return 2 if self.double else 1

    def price(self, board: Board) -> int:
        kind = self.kind(board)
        self.slots(board)
        coal = coal_bill(board, [reach(board, [self.town])] * kind.coal) if kind.coal else 0
        if coal is None:
            raise Illegal(Breach.NO_COAL, place=self.town)
        return kind.cost + coal + iron_bill(board, kind.iron)

    def check(self, board: Board) -> int:
        price = super().check(board)
        if self.cards_needed > board.actions_left:
            raise Illegal(Breach.DOUBLE_NEEDS_TWO_ACTIONS)
        if board.options.hand == "dealt" and not self.playable_cards(board, board.hand):
            raise Illegal(Breach.NO_CARD, town=self.town, industry=self.industry)
        return price

    def perform(self, turn: Turn[Board]) -> None:
        board = turn.state
        slots = self.slots(board)
        if old := [tile for tile in board.tiles_in(self.town) if tile.slot in slots]:
            slots = [players_choice(turn, Ask.WHICH_OVERBUILD, old).slot]
        build(turn, "player", self.kind(board), self.town, slots[0])

    def playable_cards(self, board: Board, cards: Iterable[str]) -> list[str]:
        """An industry card builds in the network, or anywhere with nothing on the board."""
        if self.double:
            return list(cards)
        own = network(board, "player")
        fitting = {self.town, self.industry} if not own or self.town in own else {self.town}
        return [card for card in cards if card in fitting]

    def kind(self, board: Board) -> TileKind:
        """The tile that would be built. Raises `Illegal` if the mat has none for this era."""
        kind = board.lowest_tile("player", self.industry)
        if kind is None:
            raise Illegal(Breach.NO_TILE_LEFT, industry=self.industry)
        if board.era not in kind.eras:
            if "rail" in kind.eras:
                raise Illegal(Breach.RAIL_ONLY_TILE, industry=self.industry, level=kind.level)
            raise Illegal(Breach.DEVELOP_FIRST, industry=self.industry, level=kind.level)
        return kind

    def slots(self, board: Board) -> list[int]:
        """Where it may go: free slots, or else tiles to build over. Raises `Illegal` if nowhere."""
        town, industry = self.town, self.industry
        if (town, industry) not in board.atlas.sites:
            raise Illegal(Breach.NO_SUCH_SLOT, town=town, industry=industry)
        if not self.over and (
            free := [s for s in _open_slots(board, town, industry) if self.slot in (None, s)]
        ):
            return free
        kind, limited = self.kind(board), at_town_limit(board, "player", town)
        alike = [
            tile
            for tile in board.tiles_in(town)
            if tile.industry == industry
            and self.slot in (None, tile.slot)
            and (tile.owner == "player" or not limited)
        ]
        if beaten := [tile.slot for tile in alike if _may_overbuild(board, tile, kind)]:
            return beaten
        if limited:
            raise Illegal(Breach.ONE_PER_TOWN, town=town)
        if self.over or (alike and self.slot):
            raise Illegal(Breach.NO_OVERBUILD, town=town, industry=industry, level=kind.level)
        if self.slot:
            raise Illegal(Breach.WRONG_SLOT, town=town, industry=industry, slot=self.slot)
        raise Illegal(Breach.TOWN_FULL, town=town, industry=industry)


def _open_slots(board: Board, town: str, industry: Industry) -> list[int]:
    return [] if at_town_limit(board, "player", town) else free_slots(board, town, industry)


def _may_overbuild(board: Board, old: Tile, kind: TileKind) -> bool:
    """The Mautoma's mine or works only when no such cube is on the board or in the market."""
    if old.level >= kind.level:
        return False
    if old.owner == "player":
        return True
    resource = kind.industry
    return resource in ("coal", "iron") and not (
        sources(board, resource) or board.markets[resource]
    )
