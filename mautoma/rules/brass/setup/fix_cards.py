"""Fixes to the round, and to the cards that are tied to it."""

from collections.abc import Sequence

from events.brass.components import Owner
from events.brass.moves import CardDiscarded, CardReturned, HandSet, TurnPassed
from events.core import Card
from mautoma.engine.chance import Chance
from mautoma.engine.piles import without
from mautoma.engine.refusal import Illegal
from mautoma.engine.turn import Turn
from mautoma.notation.brass import vocabulary
from mautoma.notation.shapes import NumberAmong
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.brass.actions.hand import all_cards, check_held, refill_hand
from mautoma.rules.brass.codes import Breach
from mautoma.rules.brass.rounds.clock import ROUNDS, actions_in, cards_to_come, is_players_turn
from projections.brass.board import AUTOMA_DECK, PLAYER_DECK, Board

DECK_CHANGES = Vocabulary(
    "deck-change", {"return": "put back, back, add", "remove": "take, discard"}
)
HAND_CHANGES = Vocabulary("hand-change", {"add": "", "remove": "discard"})


def fix_round(turn: Turn[Board], words: Words) -> None:
    """`round 5`, in this era. Whoever is to move stays so, with the actions that they have had."""
    board = turn.state
    number, left = vocabulary.new_value(words, 1, ROUNDS), board.actions_left
    if left:
        left = max(left + actions_in(board.era, number) - actions_in(board.era, board.round), 1)
    to_move: Owner = "automa" if board.to_move == "automa" else "player"
    turn.emit(TurnPassed(board.era, number, board.phase, to_move, left))
    if board.options.hand == "dealt":
        _restock(turn)
        if len(board.hand) < _fewest_cards(board):
            refill_hand(turn)


def fix_hand(turn: Turn[Board], words: Words) -> None:
    """`hand wigan coal …` names the whole of a dealt hand; `add` or `remove` names the change."""
    board = turn.state
    if board.options.hand != "dealt":
        raise Illegal(Breach.HAND_NOT_DEALT)
    change = words.accept(HAND_CHANGES, whole=True)
    cards: list[str] = []
    while words or not cards:
        cards.append(words.pick(vocabulary.cards(board)))
    if change == "remove":
        check_held(board, cards, board.hand)
        cards = list(map(str, without(board.hand, cards)))
    elif change == "add":
        cards += board.hand
    _check_hand(board, cards)
    turn.emit(HandSet(tuple(sorted(cards))))
    _restock(turn)


def fix_deck(turn: Turn[Board], words: Words) -> None:
    """`deck return 18` puts a discard back on the Mautoma's deck; `deck remove 18` discards one."""
    deck = turn.state.piles[AUTOMA_DECK]
    is_return = words.pick(DECK_CHANGES) == "return"
    card = NumberAmong(sorted(map(int, deck.cards + deck.discards))).read(words)
    if is_return and card in deck.cards:
        raise Illegal(Breach.CARD_IN_DECK, card=card)
    if not is_return and card in deck.discards:
        raise Illegal(Breach.CARD_DISCARDED, card=card)
    turn.emit(CardReturned(card) if is_return else CardDiscarded(card))


def _check_hand(board: Board, cards: Sequence[str]) -> None:
    deck = all_cards(board)
    for card in without(cards, deck):
        raise Illegal(Breach.TOO_FEW_SUCH_CARDS, card=card, count=deck.count(str(card)))
    least, most = _fewest_cards(board), board.atlas.components.hand_size
    if not least <= len(cards) <= most:
        raise Illegal(Breach.HAND_SIZE, count=len(cards), least=least, most=most)


def _fewest_cards(board: Board) -> int:
    """A hand must last until its next refill."""
    return board.actions_left if is_players_turn(board) else min(2, cards_to_come(board))


def _restock(turn: Turn[Board]) -> None:
    """Leave the player's deck one card for each action that the hand does not cover.

    It keeps its order. Any more cards come from those set aside, and then from the discards.
    """
    board, deck = turn.state, turn.state.piles[PLAYER_DECK]
    size = max(cards_to_come(board) - len(board.hand), 0)
    unheld = without(all_cards(board), board.hand)
    kept = _among(deck.cards, unheld)[:size]
    discards = _among(deck.discards, without(unheld, kept))
    spare = without(unheld, [*kept, *discards])
    recalled = discards[: max(size - len(kept) - len(spare), 0)]

    def arrange(chance: Chance) -> list[list[Card]]:
        return [[*kept, *chance.shuffled([*spare, *recalled])][:size]]

    turn.shuffle(PLAYER_DECK, arrange, discards[len(recalled) :])


def _among(cards: Sequence[Card], available: Sequence[Card]) -> list[Card]:
    return without(cards, without(cards, available))
