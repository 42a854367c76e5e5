"""The addresses of the page. A GET only looks, and every change is a POST."""

from collections.abc import Callable

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from cli.web.play import changes, score, table, why
from cli.web.screens.game import looking
from cli.web.screens.lobby import games as lobby
from cli.web.site import Site
from cli.web.visit import Visit, endpoint
from mautoma.wording.language import _

_VIEWS: dict[tuple[str, str], Callable[[Visit], Response]] = {
    ("GET", "/"): lobby.games_list,
    ("GET", "/stats"): lobby.stats,
    ("GET", "/new/{title}"): lobby.new_game_form,
    ("POST", "/new/{title}"): lobby.start_game,
    ("GET", "/game/{name}"): table.table,
    ("POST", "/game/{name}"): changes.change,
    ("GET", "/game/{name}/sheet"): table.sheet,
    ("GET", "/game/{name}/why"): why.why,
    ("GET", "/game/{name}/score"): score.score,
    ("GET", "/game/{name}/history"): looking.history,
    ("GET", "/game/{name}/more"): looking.more,
    ("GET", "/game/{name}/export/{format}"): looking.export,
}


def pages(site: Site, *more: Route) -> Starlette:
    """Build the ASGI app of the views, and of any `more` routes. It has no guards."""
    routes = [
        *(Route(path, endpoint(site, view), methods=[how]) for (how, path), view in _VIEWS.items()),
        *more,
        Route("/{anything:path}", endpoint(site, _no_such_page)),
    ]
    return Starlette(routes=routes, exception_handlers={ClientDisconnect: _cut_off})


def _no_such_page(visit: Visit) -> Response:
    return visit.page("trouble", 404, message=_("There is no such page."))


async def _cut_off(request: Request, error: Exception) -> Response:
    """The connection dropped before the whole body had come, so no view has run."""
    return Response(status_code=400)
