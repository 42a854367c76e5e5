"""Brass steps as things to do at the table: events, then instructions, and words last."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from events.brass import moves
from events.core import Event, PointsScored
from mautoma.api.results import StepEvents
from mautoma.rules.brass.board.clock import ROUNDS
from mautoma.rules.brass.board.scoring import era_points
from mautoma.rules.brass.rounds import reminders
from mautoma.wording.brass import names
from mautoma.wording.brass.steps import instructions as do
from mautoma.wording.brass.steps import move_words, round_words
from mautoma.wording.brass.steps.instructing import automa_deck, instructions_for, own_deck
from mautoma.wording.language import _, ngettext
from mautoma.wording.sentences import Sentence, seat_name
from projections.brass.board import OWNERS, Board

WORDERS: dict[type[do.Instruction], Callable[[Any], Sentence]] = {
    do.BeginAction: move_words.begin_action,
    do.DiscardCards: move_words.discard_cards,
    do.PlaceTile: move_words.place_tile,
    moves.LinkPlaced: move_words.place_link,
    do.TakeCubes: move_words.take_cubes,
    do.BuyCubes: move_words.buy_cubes,
    do.SellCubes: move_words.sell_cubes,
    do.FlipTiles: move_words.flip_tiles,
    do.DevelopTiles: move_words.develop_tiles,
    do.RemoveTiles: move_words.remove_tiles,
    moves.DistantTileDrawn: move_words.move_marker,
    do.SalesCutShort: move_words.sales_cut_short,
    do.SaleMissed: move_words.sale_missed,
    do.CountMoney: move_words.count_money,
    moves.IncomeMoved: move_words.move_income,
    moves.Passed: move_words.pass_action,
    moves.CardSpent: move_words.spend_card,
    moves.CardsTaken: move_words.take_cards,
    PointsScored: round_words.score,
    do.ScoredLinks: round_words.scored_links,
    do.ScoredTiles: round_words.scored_tiles,
    moves.TurnOrderSet: round_words.turn_order,
    moves.EraEnded: round_words.remove_canals,
    moves.MatSet: round_words.clear_mat,
    moves.MarkerSet: round_words.reset_marker,
    do.DealOwnDeck: round_words.deal_own_deck,
    do.StackAutomaDeck: round_words.stack_automa_deck,
    do.ReshuffleAutomaDeck: round_words.reshuffle_automa_deck,
    reminders.LastLoans: round_words.last_loans,
    reminders.UnsoldMills: round_words.unsold_mills,
    reminders.UnpaidIncome: round_words.unpaid_income,
}


def clock(state: Board) -> str:
    era = _(names.ERAS[state.era])
    return _("{era}, round {round} of {rounds}", era=era, round=state.round, rounds=ROUNDS)


def standing(board: Board) -> list[str]:
    """Each side's points on the track, with what the board would add now; and your money."""
    parts = []
    for owner in OWNERS:
        to_come = 0 if board.over else sum(era_points(board, owner).values())
        on_track = f"{seat_name(owner)} {board.scores.totals[owner]}"
        parts.append(f"{on_track}+{to_come}" if to_come else on_track)
    return [*parts, f"£{board.money}"]


def heading(before: Board, step: StepEvents) -> str:
    if step.kind != "automa":
        if before.round == ROUNDS:
            return _("{era}: the end", era=_(names.ERAS[before.era]))
        return _("End of round {round}", round=before.round)
    who = seat_name("automa")
    if before.options.order == "spent":
        who = _("Mautoma (first)") if before.first == "automa" else _("Mautoma (second)")
    if cards := [event.card for event in step.events if isinstance(event, moves.CardDrawn)]:
        who = ngettext(
            "{who} draws card {cards:list}",
            "{who} draws cards {cards:list}",
            len(cards),
            who=who,
            cards=cards,
        )
    return f"{clock(before)} · {who}"


def sentences(before: Board, events: Sequence[Event], earlier: Sequence[Event]) -> list[Sentence]:
    return _worded(instructions_for(before, events, earlier))


def set_up(board: Board, started: moves.GameStarted) -> list[Sentence]:
    if started.position:
        lay_out = Sentence(_("Lay out"), _("the position, as `board` shows it"))
        return [lay_out, *_worded(reminders.reminders(None, board))]
    is_dealt, is_real = board.options.hand == "dealt", board.options.cards == "table"
    cards: list[do.Instruction] = [
        moves.CardsTaken(tuple(board.hand)) if is_dealt else own_deck(board)
    ]
    cards += [automa_deck(board)] if is_real else []
    if board.options.order == "spent":
        order = _("You start, with one action. From round 2, whoever spent less goes first.")
    else:
        order = _("You always go first. In round 1 you have one action.")
    return [*_pieces(board), *_worded(cards), Sentence("", order)]


def _pieces(board: Board) -> list[Sentence]:
    board_side = _(
        "the {map:word} map for two players, with full coal and iron markets", map=board.options.map
    )
    money = _(
        "£{money}, and put your income marker on space {space}, level {level}. "
        "The Mautoma has no money and no income.",
        money=board.money,
        space=board.income_space,
        level=board.income,
    )
    mat = _("the Mautoma's mat: {mat}", mat=names.mat_text(board, board.mats["automa"]))
    return [
        Sentence(_("Lay out"), board_side),
        Sentence(_("Take"), money),
        Sentence(_("Fill"), mat),
    ]


def _worded(instructions: Iterable[do.Instruction]) -> list[Sentence]:
    return [WORDERS[type(instruction)](instruction) for instruction in instructions]
