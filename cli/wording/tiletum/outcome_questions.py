"""The questions of a game that asks for outcomes."""

from collections.abc import Iterator
from typing import Any

from cli.wording.language import N_, _
from cli.wording.sentences import QuestionText
from cli.wording.tiletum.hand_over import rule_sentences
from events.tiletum.position import UNKNOWN
from mautoma.engine.question import Question
from mautoma.tiletum.codes import Ask
from mautoma.tiletum.outcomes.brief import Brief

_TILES = N_(
    "Tiles that you do not name are plain. A crest goes by its colour, or by `crest` and any one "
    "word; always use the same one. If no part of the action can be done, say `impossible`."
)

TEXTS: dict[str, tuple[str, str]] = {
    Ask.MERCHANT_OUTCOME: (
        N_("Which town? Add any points, crests, contracts or missing tiles."),
        N_("Which town? Add any crests, contracts or missing tiles."),
    ),
    Ask.ARCHITECT_OUTCOME: (
        N_("Which town? Add its cathedral's points (top + cost), any crests or contracts."),
        N_("Which town? Add any crests, contracts or missing tiles."),
    ),
    Ask.TILES_OUTCOME: (N_("Any crests, contracts or missing tiles?"),) * 2,
    Ask.CONTRACT_OUTCOME: (
        N_("What did it take? Give each contract's points, and a crest's colour."),
        N_("What did it take? Say how many contracts, and a crest's colour."),
    ),
}
"""With points kept for the Mautoma, and without."""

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


def worded(question: Question[Any]) -> QuestionText:
    """Word a question that has a brief."""
    facts: dict[str, Any] = dict(question.facts)
    brief: Brief = facts["brief"]
    if question.id == Ask.CHARACTER_OUTCOME:
        return _character(brief, facts)
    if question.id not in TEXTS:
        return _doubt(brief)
    variant = not brief.keeps_points
    sample = _("As in: {samples}", samples=_(_SAMPLES[question.id][variant]))
    rule = " ".join(sentence.text for sentence in rule_sentences(brief, in_full=True))
    return QuestionText(
        _(TEXTS[question.id][variant]),
        f"{rule} {_(_TILES)} {sample}",
        [*[sample] * facts["is_first"], *_sector_note(brief)],
    )


def _character(brief: Brief, facts: dict[str, Any]) -> QuestionText:
    if not facts["may_fail"]:
        text = N_("First of these on the character display: {wanted:words}?")
    elif facts["pick"] == 1:
        text = N_("It wants a character. First of these on display: {wanted:words}, or none?")
    else:
        text = N_("After the refill, first of these on display: {wanted:words}, or none?")
    explanation = _(
        "These are the types that it has room for, the one that it wants most first. "
        "Go through them in that order, and name the first that is on the character display."
    )
    return QuestionText(_(text, wanted=facts["wanted"]), explanation, list(_sector_note(brief)))


def _doubt(brief: Brief) -> QuestionText:
    text = {
        "contract": N_("It wants contracts, but has six. Is a new crest on display?"),
        "merchant": N_("It has no house left. Is there a tile for it within 2 steps of {origin}?"),
        "architect": N_(
            "It has no pillar left. Is there a tile for it within 2 steps of {origin}?"
        ),
    }[brief.action]
    notes = []
    if brief.crests:
        notes.append(_("Skip crests that it has ({crests:words}).", crests=brief.crests))
    if not brief.contract_room and brief.action != "contract":
        notes.append(_("Skip contracts: it has six."))
    explanation = _("If not, the action is impossible, and it tries the next one clockwise.")
    return QuestionText(_(text, origin=brief.origin), explanation, notes)


def _sector_note(brief: Brief) -> Iterator[str]:
    if brief.sector_tile == UNKNOWN and brief.keeps_points:
        yield _("If the sector's tile is not plain, add: sector red, or sector contract 3")
    elif brief.sector_tile == UNKNOWN:
        yield _("If the sector's tile is not plain, add: sector red, or sector contract")
