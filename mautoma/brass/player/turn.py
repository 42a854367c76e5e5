"""One action of the player."""

from mautoma.brass.codes import Ask
from mautoma.brass.player import hand
from mautoma.brass.player.notation import Order, OrderShape
from mautoma.engine.question import Question
from mautoma.engine.turn import Turn
from projections.brass.board import Board


def take_action(turn: Turn[Board]) -> int:
    """Ask for an action and carry it out. Gives the number of actions spent."""
    board = turn.state
    facts = {"left": board.actions_left, "money": board.money, "hand": list(board.hand)}
    question = Question(Ask.ACTION, OrderShape(board), "pass", facts=facts)
    action, cards = turn.ask(question.then(lambda order: checked(board, order)))
    if board.options.hand == "dealt":
        hand.spend(turn, cards, action.playable_cards(board, board.hand), action.cards_needed)
    action.perform(turn)
    return action.cards_needed


def checked(board: Board, order: Order) -> Order:
    """The order, if its action is legal and its cards may pay for it. Else raises `Illegal`."""
    order.action.check(board)
    if board.options.hand == "dealt":
        hand.check_cards(board, order.cards, order.action.playable_cards(board, board.hand))
    return order
