"""The sentences for what happens between turns: scoring, the order, the decks and reminders."""

from events.brass.components import Owner
from events.brass.moves import TurnOrderSet
from events.core import PointsScored
from mautoma.rules.brass.rounds import reminders
from mautoma.wording.brass import names
from mautoma.wording.brass.steps import instructions as do
from mautoma.wording.brass.table import scoring
from mautoma.wording.language import N_, _, ngettext
from mautoma.wording.sentences import Sentence

_GOES_FIRST: dict[Owner, str] = {
    "player": N_("You spent £{yours} and the Mautoma £{its}: you go first."),
    "automa": N_("You spent £{yours} and the Mautoma £{its}: the Mautoma goes first."),
}


def score(scored: PointsScored) -> Sentence:
    facts = {
        "points": names.points_text(scored.points),
        "reason": _(scoring.REASONS[scored.reason]),
    }
    if scored.seat == "player":
        return Sentence(_("Score"), _("You: {points} ({reason})", **facts))
    return Sentence(_("Score"), _("Mautoma: {points} ({reason})", **facts))


def scored_links(scored: do.ScoredLinks) -> Sentence:
    return Sentence("", scoring.lines_text(scored.points))


def scored_tiles(scored: do.ScoredTiles) -> Sentence:
    return Sentence("", scoring.tiles_text(scored.points))


def turn_order(order: TurnOrderSet) -> Sentence:
    message = _GOES_FIRST[order.first]
    return Sentence("", _(message, yours=order.player_spent, its=order.automa_spent))


def remove_canals(_ended: object) -> Sentence:
    return Sentence(_("Remove"), _("every canal"))


def clear_mat(_mat: object) -> Sentence:
    return Sentence(_("Clear"), _("the level I tiles and shipyards 0 off the Mautoma's mat"))


def reset_marker(_marker: object) -> Sentence:
    return Sentence(_("Reset"), _("the distant market's marker and tiles"))


def deal_own_deck(deal: do.DealOwnDeck) -> Sentence:
    text = _(
        "the {total} cards; {deck} of them are your deck. Draw {hand}.",
        total=deal.total,
        deck=deal.deck,
        hand=deal.hand,
    )
    return Sentence(_("Shuffle"), text)


def stack_automa_deck(stack: do.StackAutomaDeck) -> Sentence:
    text = _(
        "the Mautoma's deck from cards {cards:spaced}. On top: 4 A, 3 B and 3 C, shuffled. "
        "Then one of each, shuffled. Then the rest, shuffled.",
        cards=stack.cards,
    )
    return Sentence(_("Stack"), text)


def reshuffle_automa_deck(reshuffle: do.ReshuffleAutomaDeck) -> Sentence:
    if not reshuffle.is_real:
        return Sentence("", _("The Mautoma's deck is reshuffled."))
    return Sentence(
        _("Shuffle"), _("the Mautoma's discards into a new deck, less any card in play")
    )


def last_loans(last: reminders.LastLoans) -> Sentence:
    text = _("Reminder: round {round} is the last in which you can take a loan.", round=last.round)
    return Sentence("", text)


def unsold_mills(unsold: reminders.UnsoldMills) -> Sentence:
    text = ngettext(
        "Reminder: round {round} is the era's last, and your mill in {towns:list} is unsold.",
        "Reminder: round {round} is the era's last, and your mills in {towns:list} are unsold.",
        len(unsold.mills),
        round=unsold.round,
        towns=dict.fromkeys(mill.town for mill in unsold.mills),
    )
    return Sentence("", text)


def unpaid_income(unpaid: reminders.UnpaidIncome) -> Sentence:
    text = _(
        "Reminder: the next income costs you £{due}, and you have £{money}. "
        "What you cannot pay costs you tiles, then points.",
        due=unpaid.due,
        money=unpaid.money,
    )
    return Sentence("", text)
