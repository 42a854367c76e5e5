"""The player's action by taps: a spot or a verb, one of its legal actions, and a confirmation."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from cli.pictures.templates import render
from cli.web.play.brass.offers import label_of, spot_of
from cli.web.play.controls import asking
from cli.web.play.game import OwnControls
from mautoma import Preview, Question, Session
from mautoma.brass import (
    Ask,
    Board,
    Build,
    CardSpent,
    LegalAction,
    Verb,
    additions,
    first_choices,
    if_legal,
)
from mautoma.wording.brass import names
from mautoma.wording.language import N_, _
from mautoma.wording.narration import narrate
from mautoma.wording.sentences import Sentence

_CHOSEN = "action:"
"""A pick that starts so names one action. Any other is a verb or a spot."""
_MOST_PREVIEWS = 8
_VERBS: dict[Verb, str] = {
    "build": N_("Build"),
    "link": N_("Link"),
    "develop": N_("Develop"),
    "sell": N_("Sell"),
    "loan": N_("Loan"),
    "pass": N_("Pass"),
}
_ADDITIONS: dict[Verb, str] = {
    "build": N_("With no card for it"),
    "link": N_("Add a second rail"),
    "develop": N_("Add a second tile"),
    "sell": N_("Add another sale"),
}


class Offer(NamedTuple):
    """A row of a list. If it builds a `tile`, `piece` names its symbol."""

    pick: str
    verb: Verb
    label: str
    price: int
    tile: str = ""
    piece: str = ""
    effects: Sequence[Sentence] = ()


def controls(session: Session, question: Question[Any]) -> OwnControls | None:
    if question.id != Ask.ACTION:
        return None
    actions = [legal.action for legal in first_choices(_board(session))]
    html = render(
        "web/play/brass/verbs.html",
        board=_board(session),
        verbs={verb: _(label) for verb, label in _VERBS.items()},
        possible={action.verb for action in actions},
    )
    return OwnControls(html, set(filter(None, map(spot_of, actions))))


def sheet(session: Session, question: Question[Any], pick: str) -> Markup | None:
    if question.id != Ask.ACTION:
        return None
    board = _board(session)
    if pick.startswith(_CHOSEN):
        action = question.understand(pick.removeprefix(_CHOSEN)).meaning
        found = list(filter(None, [if_legal(board, action)]))
    else:
        found = [it for it in first_choices(board) if pick in (it.action.verb, spot_of(it.action))]
    if len(found) < 2:
        return _confirmation(session, found[0]) if found else None
    offers = [_offer(board, legal) for legal in found]
    if len(found) <= _MOST_PREVIEWS:
        effects = (
            _effects(session, session.preview(legal.action.with_any_cards(board)))
            for legal in found
        )
        offers = [offer._replace(effects=told) for offer, told in zip(offers, effects, strict=True)]
    title = _(_VERBS[pick]) if pick in _VERBS else pick
    return render("web/play/brass/offers.html", title=title, offers=offers)


def _confirmation(session: Session, legal: LegalAction) -> Markup:
    """Its buttons also settle the card to spend, or else the question that would follow."""
    board, action = _board(session), legal.action
    preview = session.preview(action.with_any_cards(board))
    cards = (
        sorted(set(action.playable_cards(board, board.hand))) if action.cards_needed == 1 else []
    )
    follows = None if cards[1:] or (board.hand and not cards) else preview.question
    return render(
        "web/play/brass/confirmation.html",
        session=session,
        verb=_(_VERBS[action.verb]),
        offer=_offer(board, legal)._replace(effects=_effects(session, preview)),
        answer=str(action),
        cards={str(replace(action, cards=(card,))): card for card in cards},
        follows=follows and asking(session.title, follows),
        draws=preview.stops_at_draw and action.verb == "sell",
        additions_title=_(_ADDITIONS[action.verb]) if action.verb in _ADDITIONS else "",
        additions=[_offer(board, more, last_part=True) for more in additions(board, action)],
    )


def _offer(board: Board, legal: LegalAction, *, last_part: bool = False) -> Offer:
    action = legal.action
    label = label_of(board, action, last_part=last_part)
    offer = Offer(f"{_CHOSEN}{action}", action.verb, label, legal.price)
    if isinstance(action, Build) and not last_part:
        tile = names.kind_name(action.industry, action.kind(board).level)
        return offer._replace(tile=tile, piece=action.industry)
    return offer


def _effects(session: Session, preview: Preview) -> Sequence[Sentence]:
    events = [event for event in preview.step.events if not isinstance(event, CardSpent)]
    return narrate(session, preview.step._replace(events=events)).sentences


def _board(session: Session) -> Board:
    assert isinstance(session.state, Board)
    return session.state
