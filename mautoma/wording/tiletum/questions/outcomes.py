"""The questions of a game that asks for outcomes."""

from collections.abc import Iterator
from typing import Any

from events.tiletum.position import UNKNOWN
from mautoma.notation.question import Question
from mautoma.rules.tiletum.codes import Ask
from mautoma.rules.tiletum.sources.brief import Brief
from mautoma.wording.language import N_, _
from mautoma.wording.sentences import QuestionText
from mautoma.wording.tiletum.steps.hand_over import limits, rule_sentences

_TILES = N_(
    "Tiles that you do not name are plain. A crest goes by its colour, or by `crest` and any one "
    "word; always use the same one. If no part of the action can be done, say `impossible`."
)

_IN_DOUBT = N_("If not, the action is impossible, and it tries the next one clockwise.")

QUESTIONS: dict[str, tuple[str, str]] = {
    Ask.MERCHANT_OUTCOME: (
        N_("Which town? Add any points, crests, contracts or missing tiles."),
        _TILES,
    ),
    Ask.ARCHITECT_OUTCOME: (
        N_("Which town? Add its cathedral's points (top + cost), any crests or contracts."),
        _TILES,
    ),
    Ask.TILES_OUTCOME: (N_("Any crests, contracts or missing tiles?"), _TILES),
    Ask.CONTRACT_OUTCOME: (
        N_("What did it take? Give each contract's points, and a crest's colour."),
        _TILES,
    ),
    Ask.CHARACTER_OUTCOME: (
        N_("First of these on the character display: {wanted:words}?"),
        N_(
            "These are the types that it has room for, the one that it wants most first. "
            "Go through them in that order, and name the first that is on the character display."
        ),
    ),
    Ask.ANY_TILE: (
        N_("It has no house left. Is there a tile for it within 2 steps of {origin}?"),
        _IN_DOUBT,
    ),
    Ask.ANY_CREST: (N_("It wants contracts, but has six. Is a new crest on display?"), _IN_DOUBT),
}
_TOWN_ALONE = N_("Which town? Add any crests, contracts or missing tiles.")
_WITHOUT_POINTS: dict[str, str] = {
    Ask.MERCHANT_OUTCOME: _TOWN_ALONE,
    Ask.ARCHITECT_OUTCOME: _TOWN_ALONE,
    Ask.CONTRACT_OUTCOME: N_("What did it take? Say how many contracts, and a crest's colour."),
}

_SAMPLES: dict[str, tuple[str, str]] = {
    Ask.MERCHANT_OUTCOME: (
        N_("troyes · wien 3 points, blue crest, contract 4 · lyon, one tile · nowhere"),
        N_("troyes · wien, blue crest, contract · lyon, one tile · nowhere"),
    ),
    Ask.ARCHITECT_OUTCOME: (
        N_("lyon 5+4 · wien 7+3, blue crest, one tile · lyon, no cathedral tile"),
        N_("lyon · wien, blue crest, one tile · lyon, no cathedral tile"),
    ),
    Ask.TILES_OUTCOME: (
        N_("2 tiles · blue crest, contract 4 · one tile"),
        N_("2 tiles · blue crest, contract · one tile"),
    ),
    Ask.CONTRACT_OUTCOME: (
        N_("12 2 · 12 green · 12 · none"),
        N_("2 contracts · contract, green · contract · none"),
    ),
}
"""With points kept for the Mautoma, and without."""


def worded(question: Question[Any]) -> QuestionText:
    """Word a question that has a brief. `?` gives the whole rule."""
    facts: dict[str, Any] = dict(question.facts)
    brief: Brief = facts["brief"]
    text = _(_text(question.id, brief, facts), origin=brief.origin, **facts)
    explanation = _(QUESTIONS[question.id][1])
    if question.id in (Ask.ANY_TILE, Ask.ANY_CREST):
        return QuestionText(text, explanation, limits(brief._replace(sector_tile=None)))
    if question.id == Ask.CHARACTER_OUTCOME:
        return QuestionText(text, explanation, list(_sector_note(brief)))
    sample = _("As in: {samples}", samples=_(_SAMPLES[question.id][not brief.keeps_points]))
    rule = [sentence.text for sentence in rule_sentences(brief, in_full=True)]
    notes = [*[sample] * facts["is_first"], *_sector_note(brief)]
    return QuestionText(text, " ".join([*rule, explanation, sample]), notes)


def _text(name: str, brief: Brief, facts: dict[str, Any]) -> str:
    if facts.get("may_fail") and facts["pick"] == 1:
        return N_("It wants a character. First of these on display: {wanted:words}, or none?")
    if facts.get("may_fail"):
        return N_("After the refill, first of these on display: {wanted:words}, or none?")
    if name == Ask.ANY_TILE and brief.action == "architect":
        return N_("It has no pillar left. Is there a tile for it within 2 steps of {origin}?")
    usual = QUESTIONS[name][0]
    return usual if brief.keeps_points else _WITHOUT_POINTS.get(name, usual)


def _sector_note(brief: Brief) -> Iterator[str]:
    if brief.sector_tile == UNKNOWN and brief.keeps_points:
        yield _("If the sector's tile is not plain, add: sector red, or sector contract 3")
    elif brief.sector_tile == UNKNOWN:
        yield _("If the sector's tile is not plain, add: sector red, or sector contract")
