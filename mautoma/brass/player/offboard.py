"""The player's actions that put nothing on the map: develop, loan and pass."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from typing import Self

from events.brass.components import Industry
from events.brass.moves import LoanTaken, Passed, TileDeveloped
from mautoma.brass.codes import Ask, Breach
from mautoma.brass.income import earn, pay, set_income
from mautoma.brass.player.action import Action, check_money
from mautoma.brass.player.hand import WITH
from mautoma.brass.supply import iron_bill, take_iron
from mautoma.brass.vocabulary import INDUSTRIES
from mautoma.engine.question import Question
from mautoma.engine.refusal import Illegal
from mautoma.engine.shapes import Form
from mautoma.engine.turn import Turn
from mautoma.engine.words import Words
from projections.brass.board import Board

LOANS = {10: 1, 20: 2, 30: 3}
"""Pounds, and the income levels that they cost."""
LAST_LOAN_ROUND = 6


class Develop(Action):
    def __init__(self, industries: Sequence[Industry]) -> None:
        self.industries = industries

    @classmethod
    def read(cls, words: Words, board: Board) -> Self:
        industries = [words.pick(INDUSTRIES)]
        if words and not words.is_at(WITH):
            industries.append(words.pick(INDUSTRIES))
        return cls(industries)

    @classmethod
    def candidates(cls, board: Board) -> Iterator[str]:
        yield from board.atlas.stacks
        yield from map(" ".join, combinations_with_replacement(board.atlas.stacks, 2))

    def check(self, board: Board) -> None:
        for industry in self.industries:
            if sum(board.mats["player"][industry]) < self.industries.count(industry):
                raise Illegal(Breach.NO_TILE_LEFT, industry=industry)
        check_money(board, iron_bill(board, len(self.industries)))

    def perform(self, turn: Turn[Board]) -> None:
        for industry in self.industries:
            kind = turn.state.lowest_tile("player", industry)
            assert kind is not None
            turn.emit(TileDeveloped(industry, kind.level))
        pay(turn, take_iron(turn, "player", len(self.industries)), "develop")


class Loan(Action):
    def __init__(self, amount: int | None) -> None:
        self.amount = amount

    @classmethod
    def read(cls, words: Words, board: Board) -> Self:
        return cls(words.number(-(10**9), 10**9) if words.at_number() else None)

    @classmethod
    def candidates(cls, board: Board) -> Iterator[str]:
        return map(str, LOANS)

    def check(self, board: Board) -> None:
        if board.era == "rail" and board.round > LAST_LOAN_ROUND:
            raise Illegal(Breach.NO_MORE_LOANS, round=LAST_LOAN_ROUND)
        if self.amount is not None and self.amount not in LOANS:
            raise Illegal(Breach.LOAN_AMOUNT)
        if (self.amount or min(LOANS)) not in _affordable(board):
            raise Illegal(Breach.INCOME_FLOOR, level=board.income)

    def perform(self, turn: Turn[Board]) -> None:
        board = turn.state
        amount = self.amount or _ask_amount(turn)
        levels = board.atlas.components.income.level_by_space
        level = board.income - LOANS[amount]
        turn.emit(LoanTaken(amount))
        earn(turn, amount, "loan")
        set_income(turn, max(space for space, at in enumerate(levels) if at == level))


class Pass(Action):
    @classmethod
    def read(cls, words: Words, board: Board) -> Self:
        return cls()

    @classmethod
    def candidates(cls, board: Board) -> Iterator[str]:
        yield ""

    def check(self, board: Board) -> None:
        """Always legal."""

    def perform(self, turn: Turn[Board]) -> None:
        turn.emit(Passed("player"))


def _affordable(board: Board) -> list[int]:
    floor = board.atlas.income_level(0)
    return [amount for amount, levels in LOANS.items() if board.income - levels >= floor]


def _ask_amount(turn: Turn[Board]) -> int:
    amounts = _affordable(turn.state)

    def read(words: Words) -> int:
        amount = words.number(min(LOANS), max(LOANS))
        Loan(amount).check(turn.state)
        return amount

    if len(amounts) == 1:
        return amounts[0]
    return turn.ask(Question(Ask.LOAN_AMOUNT, Form(read), choices=list(map(str, amounts))))
