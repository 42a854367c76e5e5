"""The addresses of the page. A GET only looks, and every change is a POST."""

from collections.abc import Callable
from functools import partial

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from cli.pictures.templates import asset, style_sheet
from cli.web import changes, table
from cli.web.screens.game import looking
from cli.web.screens.lobby import games as lobby
from cli.web.serving import live
from cli.web.serving.guards import Guards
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
    ("GET", "/game/{name}/why"): looking.why,
    ("GET", "/game/{name}/score"): looking.score,
    ("GET", "/game/{name}/history"): looking.history,
    ("GET", "/game/{name}/more"): looking.more,
    ("GET", "/game/{name}/export/{format}"): looking.export,
}
_STYLES = ("web/static/page.css", "web/{}/page.css")
_SCRIPTS = (
    "pictures/shared.js",
    *(f"web/static/{name}.js" for name in ("controls", "ticks", "page")),
)


def create_app(site: Site) -> ASGIApp:
    files = {
        "/page.css": Response(style_sheet(*_STYLES), media_type="text/css"),
        "/page.js": Response(asset(*_SCRIPTS), media_type="text/javascript"),
        "/icon.svg": Response(asset("web/static/icon.svg"), media_type="image/svg+xml"),
    }
    routes = [
        *(Route(path, endpoint(site, view), methods=[how]) for (how, path), view in _VIEWS.items()),
        *(Route(path, partial(_file, response)) for path, response in files.items()),
        Route("/events", partial(live.events, site)),
        Route("/{anything:path}", endpoint(site, _no_such_page)),
    ]
    return Guards(Starlette(routes=routes), site)


async def _file(response: Response, request: Request) -> Response:
    return response


def _no_such_page(visit: Visit) -> Response:
    return visit.page("trouble", 404, message=_("There is no such page."))
