"""At a prompt, the chance to add sales to an action before it is spent."""

from collections.abc import Sequence
from typing import Any

from cli.terminal.brass.mat import board_of
from cli.terminal.context import Context
from cli.terminal.display.replies import print_refusal
from cli.terminal.display.status import print_question, prompt_for
from cli.terminal.names import BACK, CANCEL, HELP
from events.refusal import Refused
from mautoma import Question, Session
from mautoma.notation.tokens import plain
from mautoma.rules.brass.actions.notation import words_of
from mautoma.rules.brass.actions.sale_notation import sale_words
from mautoma.rules.brass.actions.sales import DISTANT, Sale, possible_sales
from mautoma.rules.brass.actions.sell import Sell, completed, more_sales_question, sale_question
from mautoma.rules.brass.codes import Ask
from mautoma.wording.language import _
from projections.brass.board import Board


class _Dropped(Exception):
    """The player has thought better of the action."""


def complete_answer(context: Context, session: Session, answer: str) -> str | None:
    """The answer, with any sales that the player adds. None if they drop it."""
    question = session.question
    if question is None or question.id not in (Ask.ACTION, Ask.MORE_SALES):
        return answer
    if not question.accepts(answer):
        return answer
    meaning, board = question.understand(answer).meaning, board_of(session.table)
    try:
        if question.id is Ask.MORE_SALES:
            more = _with_more(context, board, Sell(*meaning))
            return sale_words(more.sales) + " done" * more.done
        if isinstance(meaning.action, Sell):
            return words_of(_with_more(context, board, meaning.action), meaning.cards)
    except _Dropped:
        context.out.say(_("Nothing is sold."))
        return None
    return answer


def _with_more(context: Context, board: Board, sell: Sell) -> Sell:
    """Ask for what is unsaid, then offer more. After a distant sale the rules themselves ask."""
    sales: list[Sale] = []
    while sell.sales:
        for sale in sell.sales:
            sales.append(_whole(context, board, sale, sales))
        if sell.done or sales[-1].buyer == DISTANT or not possible_sales(board, sales):
            break
        offer = more_sales_question(board, after=sales, default="done")
        sell = Sell(*_ask(context, offer))
    return Sell(tuple(sales), sell.done)


def _whole(context: Context, board: Board, sale: Sale, after: Sequence[Sale]) -> Sale:
    while isinstance(asked := sale_question(board, sale, after), Question):
        sale = completed(sale, asked, _ask(context, asked))
    return asked


def _ask(context: Context, question: Question[Any]) -> Any:
    print_question(context, question)
    while (text := context.terminal.read_line(prompt_for(question))) is not None:
        text = text or question.default or "?"
        if plain(text).strip() in BACK | CANCEL:
            break
        try:
            if plain(text).strip() not in HELP:
                return question.understand(text).meaning
            context.out.say(context.wording.questions.worded(question).explanation)
        except Refused as refusal:
            print_refusal(context, refusal, context.out)
    raise _Dropped
