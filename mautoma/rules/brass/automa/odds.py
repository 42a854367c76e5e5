"""What the Mautoma would do if it moved now, from what a player could know.

The real rules run on a copy of the board as if the cards were on the table, so each draw is a
question, and every possible answer is followed with its probability. The deck's order is not read.
"""

from collections import Counter
from copy import deepcopy
from fractions import Fraction
from heapq import heappop, heappush
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from events.brass.components import Back
from events.brass.moves import CottonSold, DistantTileDrawn, LinkPlaced, SlotChosen, TileBuilt
from events.core import Event
from mautoma.engine.chance import Chance
from mautoma.engine.turn import Turn, Waiting
from mautoma.notation.question import Question
from mautoma.rules.brass.actions.sales import DISTANT
from mautoma.rules.brass.automa.deck import LAYERS
from mautoma.rules.brass.automa.turn import take_turn
from mautoma.rules.brass.codes import Ask
from projections.brass.board import AUTOMA_DECK, DISTANT_DECK, Board

MAX_RUNS = 1000
"""Once there are this many lines of play, each one still open is played out once, by a seed."""

FAILS = "fails"
"""In place of a sale's buyer, when the distant market reaches the X."""


class Move(NamedTuple):
    """One thing that the Mautoma does, such as `build` with `("coal", "Wigan")`."""

    verb: Literal["build", "link", "sell", "develop", "pass"]
    names: tuple[str, ...] = ()


class Odds(NamedTuple):
    outcomes: list[tuple[tuple[Move, ...], Fraction]]
    exact: bool


def visible_back(board: Board) -> Back | None:
    cards = board.piles[AUTOMA_DECK].cards
    number = board.top_card_named or (cards[0] if cards and board.options.cards == "seed" else None)
    return None if number is None else board.atlas.cards[int(number)].back


def odds(board: Board) -> Odds:
    back = visible_back(board)
    blind = deepcopy(board)
    blind.options = replace(board.options, cards="table")
    for name in (AUTOMA_DECK, DISTANT_DECK):
        blind.piles[name].cards.sort(key=int)
    totals: dict[tuple[Move, ...], Fraction] = {}
    lines: list[tuple[Fraction, tuple[int, ...]]] = [(Fraction(-1), ())]
    runs, exact = 0, True
    while lines:
        weight, draws = heappop(lines)
        runs += 1
        exact = exact and runs + len(lines) <= MAX_RUNS
        run = _Run(blind, back, draws, None if exact else Chance("odds", runs))
        try:
            take_turn(run.turn)
        except Waiting as waiting:
            for draw, chance in run.chances(waiting.question).items():
                heappush(lines, (weight * chance, (*draws, draw)))
        else:
            played = _moves_in(run.turn.events)
            totals[played] = totals.get(played, Fraction()) - weight
    return Odds(sorted(totals.items(), key=lambda item: (-item[1], item[0])), exact)


class _Run:
    """One turn with its first draws given. Later ones stop it, or come from `chance`."""

    def __init__(
        self, board: Board, back: Back | None, draws: tuple[int, ...], chance: Chance | None
    ) -> None:
        self.turn = Turn(deepcopy(board), self._answer)
        self._deck = list(board.piles[AUTOMA_DECK].cards)
        self._back, self._draws, self._chance = back, list(draws[::-1]), chance

    def chances(self, question: Question[Any]) -> dict[int, Fraction]:
        board = self.turn.state
        weights: dict[int, Fraction]
        if question.id is Ask.DISTANT_TILE:
            tiles = Counter(board.piles[DISTANT_DECK].cards)
            weights = {int(tile): Fraction(count) for tile, count in tiles.items()}
        else:
            weights = _next_card_weights(board)
            if (
                self._back
                and not self.turn.answers
                and board.piles[AUTOMA_DECK].cards == self._deck
            ):
                alike = [int(n) for n in self._deck if board.atlas.cards[int(n)].back == self._back]
                likely = {number: weights[number] for number in alike if number in weights}
                weights = likely or dict.fromkeys(alike, Fraction(1))
        total = sum(weights.values())
        return {draw: weight / total for draw, weight in weights.items()}

    def _answer(self, question: Question[Any]) -> str | None:
        if self._draws:
            return str(self._draws.pop())
        if self._chance is None:
            return None
        mark = Fraction(self._chance.below(2**32), 2**32)
        for draw, chance in self.chances(question).items():
            if (mark := mark - chance) < 0:
                return str(draw)
        return None


def _next_card_weights(board: Board) -> dict[int, Fraction]:
    """Within a stacked layer, the discards tell how many of each group are still to come."""
    deck = board.piles[AUTOMA_DECK]
    group = {int(n): board.atlas.cards[int(n)].group for n in (*deck.cards, *deck.discards)}
    cards = [int(number) for number in deck.cards]
    due: Counter[str] = Counter(group[number] for number in cards)
    in_deck = due.copy()
    if 2 <= len(deck.layers) <= len(LAYERS) + 1:
        index = len(LAYERS) + 1 - len(deck.layers)
        above = sum(sum(layer.values()) for layer in LAYERS[:index])
        left = Counter(LAYERS[index]) - Counter(group[int(n)] for n in deck.discards[above:])
        if left.total() == deck.layers[0] and left <= in_deck:
            due = left
    return {n: Fraction(due[group[n]], in_deck[group[n]]) for n in cards if due[group[n]]}


def _moves_in(events: list[Event]) -> tuple[Move, ...]:
    played: list[Move] = []
    for event in events:
        match event:
            case TileBuilt(tile=tile):
                played.append(Move("build", (tile.industry, tile.town)))
            case LinkPlaced():
                played.append(Move("link", (event.start, event.end)))
            case CottonSold():
                played.append(Move("sell", (event.mill.town, event.port.town)))
            case DistantTileDrawn():
                played.append(Move("sell", (event.mill.town, DISTANT if event.sold else FAILS)))
            case SlotChosen(action="develop" | "pass" as verb):
                played.append(Move(verb))
    return tuple(played)
