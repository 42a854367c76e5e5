"""The questions of Brass."""

from typing import Any

from cli.wording.brass.names import owned_kind, slot_name, tile_state
from cli.wording.language import N_, _, localised
from cli.wording.sentences import QuestionText
from events.refusal import Refused
from mautoma.brass.codes import Ask, Breach
from mautoma.brass.player.legal import legal_actions
from mautoma.engine.question import Question
from projections.brass.board import Board

_BY_NUMBER = N_("Give the number of one of the options.")

QUESTIONS: dict[str, tuple[str, str]] = {
    Ask.ACTION: (
        N_("Your action ({left} left, £{money})?"),
        N_(
            "Type build INDUSTRY TOWN, link TOWN TOWN, develop INDUSTRY, sell MILL-TOWN PORT-TOWN, "
            "sell MILL-TOWN distant, loan 30 or pass. You can:"
        ),
    ),
    Ask.CARD: (
        N_("Draw a Mautoma card. Which number is it?"),
        N_("Give the number printed on the card."),
    ),
    Ask.TOP_CARD: (
        N_("Which number is on the back of the Mautoma's deck?"),
        N_("Leave the top card where it is, and give the number printed on its back."),
    ),
    Ask.DISTANT_TILE: (
        N_("Turn over a distant-market tile. What is its number?"),
        N_("Give the number of spaces that the marker moves, without a minus sign."),
    ),
    Ask.WHICH_COAL: (N_("Which mine gives the coal?"), _BY_NUMBER),
    Ask.WHICH_IRON: (N_("Which works gives the iron?"), _BY_NUMBER),
    Ask.WHICH_MILL: (N_("Which mill sells?"), _BY_NUMBER),
    Ask.WHICH_PORT: (N_("Which port buys?"), _BY_NUMBER),
    Ask.WHICH_OVERBUILD: (N_("Which tile do you build over?"), _BY_NUMBER),
    Ask.WHICH_TO_GIVE_UP: (
        N_("You are £{debt} short. Which tile do you give up, for half its cost?"),
        _BY_NUMBER,
    ),
    Ask.WHICH_MILL_TOWN: (N_("Which town's mill sells: {choices:words}?"), N_("Name one of them.")),
    Ask.WHICH_BUYER: (N_("Where does it sell: {choices:words}?"), N_("Name one of them.")),
    Ask.MORE_SALES: (
        N_("Sell more in this action: {choices:words}?"),
        N_("Name a mill's town and its buyer, or say done."),
    ),
    Ask.LOAN_AMOUNT: (
        N_("How many pounds: {choices:list}?"),
        N_("Each £10 costs one income level."),
    ),
    Ask.WHICH_CARD: (
        N_("Which card do you discard: {choices:words}?"),
        N_("Name one. To skip this question, end an action with: with CARD"),
    ),
}


def worded(question: Question[Any]) -> QuestionText:
    text, explanation = QUESTIONS[question.id]
    facts: dict[str, Any] = {"choices": question.choices, **question.facts}
    options = [
        f"{number}. {slot_name(tile)}: {owned_kind(tile)}{tile_state(tile)}"
        for number, tile in enumerate(facts.get("options", ()), start=1)
    ]
    if facts.get("hand"):
        options.append(_("Your hand: {hand:words}", hand=facts["hand"]))
    return QuestionText(_(text, **facts), _(explanation), options)


def answer_lines(question: Question[Any], board: Board) -> list[str]:
    """Actions, grouped by their first words. Of the many pairs of rails, only a count shows."""
    answers = [legal.words for legal in legal_actions(board)] if question.id == Ask.ACTION else []
    pairs = [action for action in answers if action.startswith("link") and "," in action]
    groups: dict[str, list[str]] = {}
    for action in (action for action in answers if action not in pairs):
        parts = action.split(" ")
        lead = 2 if parts[0] == "build" else 1
        groups.setdefault(localised(" ".join(parts[:lead])), []).append(
            localised(" ".join(parts[lead:]))
        )
    lines = [f"{lead_words}  {', '.join(rests)}".rstrip() for lead_words, rests in groups.items()]
    if pairs:
        lines.append(
            _("and {count} pairs of rails, such as: {pair:word}", count=len(pairs), pair=pairs[0])
        )
    return lines


def your_turn(board: Board) -> str:
    return "build|link|…"


def needs_example(question: Question[Any], refusal: Refused) -> bool:
    return not (question.id == Ask.ACTION and isinstance(refusal.code, Breach))
