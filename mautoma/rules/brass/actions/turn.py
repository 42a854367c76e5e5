"""One action of the player."""

from mautoma.engine.refusal import BadAnswer
from mautoma.engine.turn import Turn
from mautoma.notation.brass.actions import rephrase_action, typed_verb
from mautoma.notation.brass.vocabulary import ACTION_PADDING
from mautoma.notation.question import Question
from mautoma.notation.reading import Reading
from mautoma.notation.words import Words
from mautoma.rules.brass.actions import hand
from mautoma.rules.brass.actions.legal import example_of
from mautoma.rules.brass.actions.notation import Order, OrderShape
from mautoma.rules.brass.codes import Ask, Breach
from projections.brass.board import Board


class ActionQuestion(Question[Order]):
    """Takes a legal action, with cards that may pay for it."""

    def __init__(self, board: Board) -> None:
        facts = {"left": board.actions_left, "money": board.money, "hand": list(board.hand)}
        if board.options.order == "spent":
            facts["spent"] = dict(board.spent)
        super().__init__(
            Ask.ACTION,
            OrderShape(board),
            "pass",
            facts=facts,
            rephrase=lambda words: rephrase_action(words, board),
            padding=[ACTION_PADDING],
        )
        self._board, self.read = board, self._read_legal

    def understand(self, text: str) -> Reading[Order]:
        """As for any question; but a refusal of the words gets an example with their verb."""
        try:
            return super().understand(text)
        except BadAnswer as refusal:
            is_about_words = not isinstance(refusal.code, Breach)
            if is_about_words and not refusal.example and (verb := typed_verb(text)):
                refusal.example = example_of(verb, self._board)
            raise

    def _read_legal(self, words: Words) -> Order:
        order: Order = self.shape.read(words)
        order.action.check(self._board)
        if self._board.options.hand == "dealt":
            order.action.check_cards(self._board, order.cards)
        return order


def take_action(turn: Turn[Board]) -> int:
    """Ask for an action and carry it out. Gives the number of actions spent."""
    board = turn.state
    action, cards = turn.ask(ActionQuestion(board))
    if board.options.hand == "dealt":
        hand.spend(turn, cards, action.playable_cards(board, board.hand), action.cards_needed)
    action.perform(turn)
    return action.cards_needed
