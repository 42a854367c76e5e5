"""Brass: Lancashire, as the engine and the library see it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from events.brass import moves
from events.brass.moves import GameStarted
from events.brass.position import Position
from events.core import Event
from mautoma.engine.ruleset import Category, Game, NextStep
from mautoma.engine.turn import Turn
from mautoma.notation.brass.vocabulary import INDUSTRIES
from mautoma.notation.question import Question
from mautoma.notation.words import Words
from mautoma.rules.brass.actions.legal import legal_actions
from mautoma.rules.brass.automa import odds
from mautoma.rules.brass.board.scoring import era_points
from mautoma.rules.brass.checks.corrections import corrected_ruling
from mautoma.rules.brass.codes import Ask, Reason, Rule
from mautoma.rules.brass.rounds import steps as rounds
from mautoma.rules.brass.setup import fixes as fix
from mautoma.rules.brass.setup import printed
from mautoma.rules.brass.setup import start as setup
from mautoma.rules.brass.setup.start import BrassChoices
from projections.brass.board import AUTOMA_DECK, OWNERS, Board
from projections.brass.fold import begin
from projections.brass.position import position_of


class Brass(Game[Board, GameStarted, BrassChoices]):
    name = "brass"
    event_module = moves
    choices_type = BrassChoices
    position_type = Position
    reasons = Reason
    fix_subjects = tuple(fix.FIXES)
    reveals = (moves.CardDrawn, moves.CardsTaken, moves.DistantTileDrawn)
    top_seen = (AUTOMA_DECK,)

    def start(self, seed: str, choices: BrassChoices, folder: Path | None) -> GameStarted:
        return setup.start(seed, choices)

    def choices_of(self, started: GameStarted, settings: Mapping[str, str]) -> BrassChoices:
        return setup.choices_of(started.options)

    def category(self, started: GameStarted) -> Category:
        return "position" if started.position else "own-mat" if started.options.mat else ""

    def begin(self, started: GameStarted) -> Board:
        return begin(started)

    def set_up(self, turn: Turn[Board], started: GameStarted) -> None:
        setup.set_up(turn, started)

    def next_step(self, state: Board) -> NextStep[Board]:
        if state.phase == "round-end":
            return NextStep("round-end", None, rounds.end_round)
        if state.to_move == "automa":
            return NextStep("automa", "automa", rounds.automa_step)
        return NextStep("player", "player", rounds.player_step)

    def fix(self, turn: Turn[Board], words: Words) -> None:
        fix.fix(turn, words)

    def corrected_ruling(
        self, started: GameStarted, recorded: Sequence[Event], derived: Sequence[Event]
    ) -> Rule | None:
        return corrected_ruling(recorded, derived) if started.format == 1 else None

    def position(self, state: Board) -> Position:
        return position_of(state)

    def odds(self, state: Board) -> odds.Odds:
        return odds.odds(state)

    def points_to_come(self, state: Board) -> dict[str, int]:
        return {owner: sum(era_points(state, owner).values()) for owner in OWNERS}

    def words(self, state: Board | None) -> list[str]:
        components = state.atlas.components if state else printed.components("standard")
        return [*(place.name for place in components.places), *INDUSTRIES, "distant"]

    def answers(self, state: Board, question: Question[Any]) -> list[str]:
        if question.id is Ask.ACTION:
            return [legal.words for legal in legal_actions(state)]
        return super().answers(state, question)

    def example(self, state: Board, question: Question[Any]) -> str:
        if question.id is not Ask.ACTION or not state.actions_left:
            return question.example
        return next(legal.words for legal in legal_actions(state) if legal.action.cards_needed == 1)


GAME = Brass()
