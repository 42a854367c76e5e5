"""The player builds: `build cotton manch`, with `over`, `slot N` or `double` as needed."""

from collections.abc import Iterator
from typing import Self

from events.brass.components import Industry, TileKind
from events.brass.moves import Tile
from mautoma.brass import vocabulary
from mautoma.brass.building import at_town_limit, build, free_slots
from mautoma.brass.codes import Ask, Breach
from mautoma.brass.network import network, reach
from mautoma.brass.player.action import Action, check_money
from mautoma.brass.player.hand import WITH
from mautoma.brass.supply import coal_bill, iron_bill, players_choice, sources
from mautoma.engine.refusal import Illegal
from mautoma.engine.turn import Turn
from mautoma.engine.vocabulary import Vocabulary
from mautoma.engine.words import TO, Words
from projections.brass.board import Board

OVER = Vocabulary("word", {"over": "overbuild"})
DOUBLE = Vocabulary("word", {"double": "two cards, two card, 2 cards"})
EXTRAS = vocabulary.SLOT | OVER | DOUBLE


class Build(Action):
    def __init__(self, industry: Industry, town: str) -> None:
        self.industry, self.town = industry, town
        self.over = False
        self.slot: int | None = None

    @classmethod
    def read(cls, words: Words, board: Board) -> Self:
        over = bool(words.accept(OVER, whole=True))
        first = words.pick(vocabulary.places_and_industries(board))
        if first in board.atlas.stacks:
            words.skip(TO)
            action = cls(first, words.pick(vocabulary.places(board)))
        else:
            action = cls(_industry_in(words, board, first), first)
        action.over = over
        while extra := words.accept(EXTRAS, whole=True):
            if extra == "slot":
                action.slot = words.number(1, max(len(board.atlas.places[action.town].slots), 1))
            action.over |= extra == "over"
            action.cards_needed = 2 if extra == "double" else action.cards_needed
        return action

    @classmethod
    def candidates(cls, board: Board) -> Iterator[str]:
        for place in board.atlas.places.values():
            for industry in dict.fromkeys(i for slot in place.slots for i in slot):
                lacks_card = board.hand and not cls(industry, place.name).playable_cards(board)
                words = f"{industry} {place.name}" + (" double" if lacks_card else "")
                yield words
                has_room = free_slots(board, place.name, industry)
                if has_room and not at_town_limit(board, "player", place.name):
                    yield f"{words} over"

    def check(self, board: Board) -> None:
        kind = self._kind(board)
        self._sites(board, kind)
        coal = coal_bill(board, [reach(board, [self.town])] * kind.coal)
        if coal is None:
            raise Illegal(Breach.NO_COAL, place=self.town)
        check_money(board, kind.cost + coal + iron_bill(board, kind.iron))
        if self.cards_needed > board.actions_left:
            raise Illegal(Breach.DOUBLE_NEEDS_TWO_ACTIONS)
        if board.options.hand == "dealt" and not self.playable_cards(board):
            raise Illegal(Breach.NO_CARD, town=self.town, industry=self.industry)

    def perform(self, turn: Turn[Board]) -> None:
        kind = self._kind(turn.state)
        slots = self._sites(turn.state, kind)
        if old := [
            turn.state.tiles[at] for s in slots if (at := (self.town, s)) in turn.state.tiles
        ]:
            slots = [players_choice(turn, Ask.WHICH_OVERBUILD, old).slot]
        build(turn, "player", kind, self.town, slots[0])

    def playable_cards(self, board: Board) -> list[str]:
        """An industry card builds in the network, or anywhere with nothing on the board."""
        if self.cards_needed == 2:
            return board.hand
        own = network(board, "player")
        fitting = {self.town, self.industry} if not own or self.town in own else {self.town}
        return [card for card in board.hand if card in fitting]

    def _kind(self, board: Board) -> TileKind:
        kind = board.lowest_tile("player", self.industry)
        if kind is None:
            raise Illegal(Breach.NO_TILE_LEFT, industry=self.industry)
        if board.era not in kind.eras:
            if "rail" in kind.eras:
                raise Illegal(Breach.RAIL_ONLY_TILE, industry=self.industry, level=kind.level)
            raise Illegal(Breach.DEVELOP_FIRST, industry=self.industry, level=kind.level)
        return kind

    def _sites(self, board: Board, kind: TileKind) -> list[int]:
        """A free slot, unless the player says `over` or there is none."""
        town, industry = self.town, self.industry
        if not any(industry in slot for slot in board.atlas.places[town].slots):
            raise Illegal(Breach.NO_SUCH_SLOT, town=town, industry=industry)
        limited = at_town_limit(board, "player", town)
        free = [s for s in free_slots(board, town, industry) if self.slot in (None, s)]
        if free and not limited and not self.over:
            return free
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


def _industry_in(words: Words, board: Board, town: str) -> Industry:
    """A town that allows one industry needs no word for it."""
    allowed = {industry for slot in board.atlas.places[town].slots for industry in slot}
    if len(allowed) == 1 and (not words or words.is_at(WITH, EXTRAS)):
        return allowed.pop()
    return words.pick(vocabulary.INDUSTRIES)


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
