"""One action of the player."""

from collections.abc import Iterator
from typing import NamedTuple

from events.refusal import Refused
from mautoma.brass.codes import Ask
from mautoma.brass.player import hand
from mautoma.brass.player.action import Action
from mautoma.brass.player.build import Build
from mautoma.brass.player.link import Link
from mautoma.brass.player.offboard import Develop, Loan, Pass
from mautoma.brass.player.sell import Sell
from mautoma.engine.question import Question
from mautoma.engine.shapes import Form
from mautoma.engine.turn import Turn
from mautoma.engine.vocabulary import Vocabulary
from mautoma.engine.words import Words
from projections.brass.board import Board

ACTIONS: dict[str, type[Action]] = {
    "build": Build,
    "link": Link,
    "develop": Develop,
    "sell": Sell,
    "loan": Loan,
    "pass": Pass,
}
VERBS = Vocabulary(
    "action",
    {
        "build": "",
        "link": "network, canal, rail",
        "develop": "",
        "sell": "",
        "loan": "",
        "pass": "",
    },
)


class Order(NamedTuple):
    """A legal action, and the cards that the player named for it."""

    action: Action
    cards: list[str]


def read_order(words: Words, board: Board) -> Order:
    action = ACTIONS[words.pick(VERBS)].read(words, board)
    cards = hand.read_cards(words, board, action.cards_needed)
    words.end()
    action.check(board)
    if board.options.hand == "dealt":
        hand.check_cards(board, cards, action.playable_cards(board))
    return Order(action, cards)


def take_action(turn: Turn[Board]) -> int:
    """Gives the number of actions spent."""
    board = turn.state
    question = Question(
        Ask.ACTION,
        Form(lambda words: read_order(words, board)),
        "pass",
        facts={"left": board.actions_left, "money": board.money, "hand": list(board.hand)},
    )
    action, cards = turn.ask(question)
    if board.options.hand == "dealt":
        hand.spend(turn, cards, action.playable_cards(board), action.cards_needed)
    action.perform(turn)
    return action.cards_needed


def is_legal(board: Board, text: str) -> bool:
    try:
        read_order(Words(text), board)
    except Refused:
        return False
    return True


def legal_actions(board: Board) -> Iterator[str]:
    """Every legal action, in words that would be accepted. Sales are listed one at a time."""
    for verb, action in ACTIONS.items():
        texts = (f"{verb} {rest}".strip() for rest in action.candidates(board))
        yield from (text for text in texts if is_legal(board, text))
