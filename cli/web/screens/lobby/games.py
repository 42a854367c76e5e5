"""The pages that belong to no one game: the list, a new game and the player's record."""

from pathlib import Path

from starlette.responses import RedirectResponse, Response

from cli.web.addresses import url
from cli.web.screens.lobby.options import option_fields, read_options
from cli.web.visit import Visit, status_of
from mautoma import Refused, games
from mautoma.notation import ENGLISH
from mautoma.options import options_for
from mautoma.wording.language import spoken
from mautoma.wording.options import option_words
from mautoma.wording.record import tally_cells, tally_name
from mautoma.wording.sentences import score_line


def games_list(visit: Visit) -> Response:
    listing = visit.site.saves.listing()
    return visit.page(
        "games",
        games=[(summary, score_line(summary.scores)) for summary in listing.games],
        unreadable=[visit.refusal_text(refusal) for refusal in listing.unreadable.values()],
    )


def stats(visit: Visit) -> Response:
    record = visit.site.saves.listing().record()
    return visit.page("stats", record=[(t, tally_name(t), tally_cells(t)) for t in record])


def new_game_form(visit: Visit, status: int = 200, refusal: str | None = None) -> Response:
    title = games.load(visit.request.path_params["title"]).name
    fields = list(option_fields(title))
    return visit.page("new", status, refusal=refusal, title=title, fields=fields, sent=visit.fields)


def start_game(visit: Visit) -> Response:
    """A game started in a language other than English goes on in it, in a terminal too."""
    rules, form = games.load(visit.request.path_params["title"]), visit.fields
    try:
        choices = options_for(rules.name).read(read_options(rules.name, form))
        visit.attempt = ["new", *option_words(choices)]
        session = visit.site.saves.start(
            rules.name,
            choices,
            seed=form.get("seed", "").strip() or None,
            name=form.get("name", "").strip() or None,
            language=None if spoken() == ENGLISH else spoken(),
        )
    except Refused as refusal:
        return new_game_form(visit, status_of(refusal), visit.refusal_text(refusal))
    return RedirectResponse(url("game", session.name), 303)


def last_change(path: Path) -> int:
    """Give the time of a file's last change. A folder's changes with each save's journal."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
