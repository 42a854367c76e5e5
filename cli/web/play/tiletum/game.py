"""Tiletum's part of the screen of play, gathered."""

from functools import partial
from typing import Any

from cli.web.addresses import url
from cli.web.play.game import GamePage, OwnStages
from cli.web.play.tiletum import outcomes, set_up
from cli.web.play.tiletum.report import report
from mautoma import Question, Session
from mautoma.tiletum import Ask, Table
from mautoma.wording.language import _
from mautoma.wording.tiletum.questions import FIELD_LABELS

_OUTCOMES = {
    Ask.MERCHANT_OUTCOME: outcomes.on_the_map,
    Ask.ARCHITECT_OUTCOME: outcomes.on_the_map,
    Ask.TILES_OUTCOME: outcomes.on_the_map,
    Ask.CONTRACT_OUTCOME: outcomes.on_display,
    Ask.CHARACTER_OUTCOME: outcomes.character,
    Ask.TILE_OUTCOME: outcomes.one_tile,
}
_TOWN_LISTS = {Ask.FAIR_TOWNS: set_up.fair_towns, Ask.TOWN_TILES: set_up.town_tiles}


def _stages(question: Question[Any], table: Table) -> OwnStages | None:
    name = Ask(question.id) if question.id in set(Ask) else None
    if name in _OUTCOMES:
        return OwnStages(partial(_OUTCOMES[name], question, table))
    if name in _TOWN_LISTS:
        return OwnStages(partial(_TOWN_LISTS[name], table), replaces_text=False)
    return OwnStages(partial(report, table)) if name is Ask.REPORT else None


def _links(session: Session) -> dict[str, str]:
    return {_("A printed number is wrong"): url("box", game=session.name)}


PAGE = GamePage(stages=_stages, field_labels=FIELD_LABELS, links=_links)
