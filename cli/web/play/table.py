"""The first screen of a game: what has just happened, the controls, and the board."""

from collections.abc import Sequence
from typing import NamedTuple

from starlette.responses import HTMLResponse, Response

from cli.pictures.board import svg_board
from cli.web.addresses import url
from cli.web.play.controls import asking
from cli.web.play.game import page_for
from cli.web.visit import Visit
from mautoma import Event, Session, StepEvents
from mautoma.values import Answered
from mautoma.wording.game import wording_for
from mautoma.wording.narration import narrate
from mautoma.wording.score import score_table
from mautoma.wording.sentences import verdict_text

_NOTHING_TO_SHOW = 409


class Notice(NamedTuple):
    """What a change did that the game's steps do not tell, and what to do at the table."""

    headline: str
    lines: Sequence[str] = ()
    to_do: Sequence[str] = ()


def table(visit: Visit) -> Response:
    return table_page(visit, visit.open())


def table_page(
    visit: Visit,
    session: Session,
    status: int = 200,
    *,
    notice: Notice | None = None,
    refusal: str | None = None,
    readings: Sequence[str] = (),
) -> Response:
    wording, page, question = wording_for(session.title), page_for(session.title), session.question
    own = page.controls(session, question) if question else None
    return visit.page(
        "table",
        status,
        address=url("game", session.name),
        notice=notice,
        refusal=refusal,
        readings=readings,
        story=[narrate(session, step) for step in _latest_steps(session)],
        asked=question and asking(session.title, question),
        own_controls=own and own.html,
        board=svg_board(
            session.title, session.table, _last_move(session), own.targets if own else ()
        ),
        verdict=verdict_text(session.state.scores),
        score=score_table(wording, session.at()) if session.over else None,
        fix_example=wording.fix_example,
        typed=visit.fields.get("text", "") if refusal else "",
    )


def sheet(visit: Visit) -> Response:
    """What a tap on the board or on a control opens. It is empty if the page is out of date."""
    session, html = visit.open(), None
    if visit.number("head") == session.head and (question := session.question):
        html = page_for(session.title).sheet(session, question, visit.fields.get("pick", ""))
    return HTMLResponse(html) if html else Response(status_code=_NOTHING_TO_SHOW)


def _latest_steps(session: Session) -> list[StepEvents]:
    """From the step of the player's last answer, or else the set-up, to the open one."""
    answers = (row for row in reversed(session.rows()) if isinstance(row.event, Answered))
    since = next((row.step for row in answers), 1)
    return [*session.history(since=since), *filter(None, [session.open_step])]


def _last_move(session: Session) -> Sequence[Event]:
    step = session.open_step
    return step.events if step and step.events else session.at().last_move
