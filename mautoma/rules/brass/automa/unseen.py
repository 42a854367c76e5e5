"""What a player can know of the face-down piles, and dealing them anew from that alone."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from fractions import Fraction
from typing import TypeVar

from events.brass.components import Back
from events.brass.moves import DistantTileDrawn
from events.core import Card
from mautoma.engine.chance import Chance
from mautoma.engine.game import Game
from mautoma.engine.piles import without
from mautoma.rules.brass.actions.hand import all_cards
from mautoma.rules.brass.automa.deck import LAYERS
from projections.brass.board import AUTOMA_DECK, DISTANT_DECK, PLAYER_DECK, Board

G = TypeVar("G", bound=Game[Board])


def visible_back(board: Board) -> Back | None:
    """The back of the Mautoma's top card, if the program can show it or has been told it."""
    cards = board.piles[AUTOMA_DECK].cards
    number = board.top_card_named or (cards[0] if cards and board.options.cards == "seed" else None)
    return None if number is None else board.atlas.cards[int(number)].back


def top_card_weights(board: Board, back: Back | None) -> dict[int, Fraction]:
    """Weigh each card by how likely it is to be the Mautoma's top one, given any back in sight."""
    cards = [board.atlas.cards[int(number)] for number in board.piles[AUTOMA_DECK].cards]
    in_deck = Counter[str](card.group for card in cards)
    due = next(_groups_by_layer(board), in_deck)
    alike = sorted((c for c in cards if back in (None, c.back)), key=lambda card: card.number)
    likely = {c.number: Fraction(due[c.group], in_deck[c.group]) for c in alike if due[c.group]}
    return likely or {card.number: Fraction(1) for card in alike}


def guess(game: G, seed: str) -> G:
    """Copy a game with a new seed, and every face-down pile in a new order.

    The distant-market tiles that a half-played sale has turned over stay on top.
    """
    board, chance = deepcopy(game.state), Chance("guess", seed)
    events = game.pause.events if game.pause else []
    board.seed, board.draws, piles = f"guess/{seed}", {}, board.piles
    if board.options.cards == "seed":  # real piles lie on the table, and each draw is asked for
        piles[AUTOMA_DECK].cards = _automa_deck(board, chance) if piles[AUTOMA_DECK].cards else []
        seen = [event.steps for event in events if isinstance(event, DistantTileDrawn)]
        rest = chance.shuffled(sorted(without(piles[DISTANT_DECK].cards, seen), key=int))
        piles[DISTANT_DECK].cards = [*seen, *rest][: len(piles[DISTANT_DECK].cards)]
    if deck := piles.get(PLAYER_DECK):
        unseen = without(all_cards(board), [*board.hand, *deck.discards])
        deck.cards = chance.shuffled(unseen)[: len(deck.cards)]
    return game.copy(board)


def _automa_deck(board: Board, chance: Chance) -> list[Card]:
    """Choose a top card with the back that shows, then give each layer its share of each group."""
    top = chance.weighted(top_card_weights(board, visible_back(board)))
    left = chance.shuffled(sorted(map(int, without(board.piles[AUTOMA_DECK].cards, [top]))))
    deck: list[Card] = [top]
    for place, due in enumerate(_groups_by_layer(board)):
        due -= Counter([] if place else [board.atlas.cards[top].group])
        layer = []
        for group, count in sorted(due.items()):
            layer += [number for number in left if board.atlas.cards[number].group == group][:count]
        deck += chance.shuffled(layer)
        left = [number for number in left if number not in layer]
    return deck + chance.shuffled(left)


def _groups_by_layer(board: Board) -> Iterator[Counter[str]]:
    """Count the cards of each group that are left in each stacked layer, as the discards tell.

    The bottom layer takes the rest. A deck that a fix or a position has disturbed yields nothing.
    """
    deck = board.piles[AUTOMA_DECK]
    if not 2 <= len(deck.layers) <= len(LAYERS) + 1:
        return
    group = {n: board.atlas.cards[int(n)].group for n in (*deck.cards, *deck.discards)}
    index = len(LAYERS) + 1 - len(deck.layers)
    above = sum(sum(layer.values()) for layer in LAYERS[:index])
    left = Counter(LAYERS[index]) - Counter(group[number] for number in deck.discards[above:])
    if left.total() == deck.layers[0] and left <= Counter(group[n] for n in deck.cards):
        yield from (left, *map(Counter, LAYERS[index + 1 :]))
