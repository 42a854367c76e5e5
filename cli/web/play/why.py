"""The Why tab: the rules behind each Mautoma's last turns, and the odds of its next."""

from starlette.responses import Response

from cli.pictures.moment import ladders
from cli.web.visit import Visit
from mautoma import Refused
from mautoma.wording.game import wording_for
from mautoma.wording.narration import narrate

_LEAST_ODDS = 0.005


def why(visit: Visit) -> Response:
    """Each automa's last turn, the latest first; then what the next may be."""
    session = visit.open()
    visit.attempt = ["odds"]
    wording, turns = wording_for(session.title), {}
    for step in [*session.history(), *filter(None, [session.open_step])][::-1]:
        if step.kind == "automa" and step.seat not in turns:
            turns[step.seat] = narrate(session, step), ladders(wording, step.events)
    try:
        outcomes, remark = wording.explanations.outcomes(session.state, session.at().odds())
    except Refused as refusal:
        outcomes, remark = [], visit.refusal_text(refusal)
    notes = [text for _fact, text in wording.table.deck_notes(session.state).values()]
    likely = [outcome for outcome in outcomes if outcome.probability >= _LEAST_ODDS]
    return visit.page("why", turns=list(turns.values()), odds=likely, remarks=[*notes, remark])
