"""A game's printed components, indexed for looking up."""

from typing import Self, get_args

from events.brass.components import Components, Ends, Era, Industry, TileKind
from projections.state import require


def ends_of(one: str, other: str) -> Ends:
    return (one, other) if one < other else (other, one)


class Atlas:
    def __init__(self, components: Components) -> None:
        self.components = components
        self.places = {place.name: place for place in components.places}
        self.place_names = tuple(self.places)
        self.market_places = [place.name for place in components.places if place.market]
        self.slots_of = {
            place.name: [(place.name, number + 1) for number in range(len(place.slots))]
            for place in components.places
        }
        self.lines = {line.ends: line.eras for line in components.lines}
        self.lines_of: dict[Era, list[Ends]] = {
            era: [line.ends for line in components.lines if era in line.eras]
            for era in get_args(Era)
        }
        self.sites = dict.fromkeys(
            (place.name, industry)
            for place in components.places
            for slot in place.slots
            for industry in slot
        )
        """Each town with each industry that it allows, in the order of the map."""
        self.cards = {card.number: card for card in components.cards}
        self.stacks: dict[Industry, list[TileKind]] = {}
        for kind in components.tiles:
            self.stacks.setdefault(kind.industry, []).append(kind)
        self.kinds = {(kind.industry, kind.level): kind for kind in components.tiles}
        around = {ends_of(p.name, other) for p in components.places for other in p.clockwise}
        towns = {town for card in components.cards for slot in card.front for town in slot.towns}
        named = towns.union(*self.lines)
        require(around == set(self.lines) and named <= set(self.places), "the map lacks a place")

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Atlas) and other.components == self.components

    def is_external(self, place: str) -> bool:
        return not self.places[place].slots

    def income_level(self, space: int) -> int:
        return self.components.income.level_by_space[space]
