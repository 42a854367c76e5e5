"""One action of the player."""

from mautoma.engine.query import Query
from mautoma.engine.turn import Turn
from mautoma.rules.brass.actions import hand
from mautoma.rules.brass.actions.action import Action
from mautoma.rules.brass.codes import Ask
from projections.brass.board import Board


def take_action(turn: Turn[Board]) -> int:
    """Ask for an action and carry it out. Gives the number of actions spent."""
    board = turn.state
    is_dealt = board.options.hand == "dealt"

    def check(action: Action) -> Action:
        action.check(board)
        if is_dealt:
            action.check_cards(board)
        return action

    facts = {"left": board.actions_left, "money": board.money, "hand": list(board.hand)}
    if board.options.order == "spent":
        facts["spent"] = dict(board.spent)
    action = turn.ask(Query(Ask.ACTION, Action, facts=facts, check=check))
    if is_dealt:
        playable = action.playable_cards(board, board.hand)
        hand.spend(turn, action.cards, playable, action.cards_needed)
    action.perform(turn)
    return action.cards_needed
