"""The pages of a game that only look: history, branches and exports."""

import codecs
from typing import get_args
from urllib.parse import quote

from starlette.responses import Response

from cli import exports
from cli.pictures.chart import chart
from cli.pictures.moment import moment
from cli.web.visit import Visit
from mautoma import Refused
from mautoma.refusals import Fault
from mautoma.wording.language import _
from mautoma.wording.options import options_line
from mautoma.wording.sentences import score_line


def history(visit: Visit) -> Response:
    """A step that an undo has taken away gives way to the last one."""
    session = visit.open()
    number = min(visit.number("step") or session.step, session.step)
    step = next(session.history(number, since=number))
    return visit.page("history", moment=moment(session, step), chart=chart(session))


def more(visit: Visit) -> Response:
    session = visit.open()
    formats = {
        "html": _("A page that replays the game"),
        "md": _("The story, as Markdown"),
        "csv": _("Every event, for a spreadsheet"),
        "jsonl": _("The whole save, to import"),
        "script": _("A script that rebuilds this branch"),
    }
    branches = [(branch, score_line(branch.scores, session.state)) for branch in session.branches()]
    return visit.page(
        "more",
        branches=branches,
        formats=formats,
        options=options_line(session),
        difference=session.verify(),
    )


def export(visit: Visit) -> Response:
    session, form = visit.open(), visit.request.path_params["format"]
    if form not in (formats := get_args(exports.Format)):
        raise Refused(Fault.BAD_CHOICE, key="format", word=form[:40], options=formats)
    visit.attempt = ["export", "--format", form]
    data = exports.render(session, form, exports.Settings()).encode(errors="replace")
    ending = next(ending for ending, named in exports.ENDINGS.items() if named == form)
    disposition = f"attachment; filename*=UTF-8''{quote(session.name + ending, safe='')}"
    return Response(
        codecs.BOM_UTF8 + data if form == "csv" else data,  # the mark is for Excel
        media_type="application/octet-stream",
        headers={"Content-Disposition": disposition},
    )
