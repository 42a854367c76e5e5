"""Putting the questions of Tiletum into words."""

from collections.abc import Iterator
from typing import Any

from events.refusal import Refused
from mautoma.notation.question import Question
from mautoma.rules.tiletum.codes import Ask, Breach
from mautoma.wording.language import N_, _, ngettext
from mautoma.wording.sentences import QuestionText, seat_name
from mautoma.wording.tiletum.names import in_town
from mautoma.wording.tiletum.questions import facts as question_texts
from mautoma.wording.tiletum.questions import outcomes as outcome_questions
from mautoma.wording.tiletum.questions.facts import TILES, TILES_WITHOUT_POINTS
from projections.tiletum.table import DISPLAY_SIZE, Table

QUESTIONS = question_texts.QUESTIONS | outcome_questions.QUESTIONS
FIELD_LABELS = {
    "die": N_("Your die"),
    "colour": N_("Its colour"),
    "changed-to": N_("Changed to"),
    "leave": N_("I left the sector's tile"),
    "king-steps": N_("King steps"),
    "houses": N_("Houses"),
    "pillars": N_("Pillars"),
    "town": N_("Town"),
    "house-points": N_("Points of the house space"),
    "cathedral": N_("Points of the cathedral tile, and of the cost tile"),
    "no-cathedral-tile": N_("No cathedral tile was left"),
    "tile-count": N_("Tiles taken from the map"),
    "map-crests": N_("Crests among them"),
    "map-contract": N_("A contract among them"),
    "first-contract": N_("A contract"),
    "second-contract": N_("A second contract"),
    "display-crest": N_("A crest"),
    "nothing-taken": N_("Nothing from the display"),
    "sector-crest": N_("The sector's tile is a crest"),
    "sector-contract": N_("The sector's tile is a contract"),
    "character": N_("Character"),
    "tile": N_("A crest or a contract"),
    "face": N_("Face {before}"),
    "town-tiles": N_("Tiles of {before}"),
    "display": N_("From the left"),
    "cathedral-top": N_("Top tile"),
    "cost-tile": N_("Cost tile"),
    "faces": N_("Faces"),
    "row": N_("A row, from the left"),
    "other-row": N_("The other row"),
    "routes": N_("Routes"),
    "steps": N_("Steps"),
    "house-spaces": N_("Points of each space"),
    "number": N_("Number"),
    "numbers": N_("Numbers"),
    "section": N_("Section"),
    "criterion": N_("Which die"),
    "merchant-to": N_("The merchant goes to"),
    "architect-to": N_("The architect goes to"),
    "action": N_("Action"),
    "condition": N_("A second action"),
    "otherwise": N_("The second action"),
    "fewer": N_("It takes the first if it has fewer"),
    "than": N_("Than"),
}
"""The label of each field of a form. `{before}` is the field's own `before`."""

_NAME_THEIR_WAY_OUT = (Breach.BARE_NUMBER, Breach.OTHER_SECTOR, Breach.WHOSE_STEPS)
_SHORT_REPORT = (
    N_("Your die ({faces:spaced}), then any king STEPS?"),
    N_(
        "Give the die's face or its action, then only what affects the Mautoma: `5 to 4` if you "
        "changed it, `leave` if you left the sector's tile, `king 2` for your steps."
    ),
)


def worded(question: Question[Any]) -> QuestionText:
    if "brief" in question.facts:
        return outcome_questions.worded(question)
    facts = _facts(question)
    text, explanation = _SHORT_REPORT if facts.get("outcomes") else QUESTIONS[question.id]
    if explanation == TILES and facts.get("points") is False:
        explanation = TILES_WITHOUT_POINTS
    text = _(text, **facts)
    if "progress" in facts:
        number, count = facts["progress"]
        text = _("{number} of {count} · {question}", number=number, count=count, question=text)
    return QuestionText(text, _(explanation), list(_notes(question, facts)))


def your_turn(state: Table) -> str:
    return _("next SCORE") if state.phase == "final-score" else _("next DIE …")


def turn_help(table: Table) -> list[tuple[str, str]]:
    rows = [
        ("4", _("you took a 4, and its sector's tile")),
        ("5 to 4", _("you changed a 5 into a 4")),
        ("4 leave", _("you left the sector's tile")),
        ("4 king 2", _("your king disc went two steps on")),
    ]
    if table.asks_outcomes:
        return rows
    built = ("4 house Paris", _("you built a house")), ("4 pillar Lyon", _("you built a pillar"))
    return [*rows, *built]


def answer_lines(question: Question[Any], table: Table) -> list[str]:
    """None: each question lists its own."""
    return []


def needs_example(question: Question[Any], refusal: Refused) -> bool:
    return refusal.case not in _NAME_THEIR_WAY_OUT


def _facts(question: Question[Any]) -> dict[str, Any]:
    facts: dict[str, Any] = {"choices": question.choices, **question.facts}
    if "town" in facts:
        facts["in_town"] = in_town(facts["town"])
    if question.id == Ask.PRIORITY:
        colour = facts["colour"]
        coloured = _("Mautoma ({colour:word})", colour=colour)
        facts["seat"] = coloured if colour else seat_name(question.subject)
    return facts


def _notes(question: Question[Any], facts: dict[str, Any]) -> Iterator[str]:
    """What to type, where the question alone would leave the player guessing."""
    contract = "contract 3" if facts.get("points") else "contract"
    match question.id:
        case Ask.ROUTES if routes := facts["routes"]:
            known = [town if steps == 1 else f"{town} {steps}" for town, steps in routes.items()]
            yield _("Known already: {towns:list}. Name the others, or none.", towns=known)
        case Ask.WHEEL_TILES:
            example = f"{facts['faces'][0]} red, {facts['faces'][-1]} {contract}"
            yield _("As in: {example:word}", example=example)
        case Ask.TOWN_TILES_IN_RANGE:
            yield from _town_notes(facts, contract)
        case Ask.CONTRACTS if (count := facts["count"]) < DISPLAY_SIZE:
            yield ngettext("The new one will do.", "The {count} new ones will do.", count)
        case Ask.TOWN_TILE if facts["is_empty"]:
            yield _("The pile is empty: shuffle all eight first.")
        case Ask.FAIR_TILES:
            yield _("`?` lists the names.")
        case Ask.FAIR_CARD:
            yield _("If it shows two, `?` explains.")
        case Ask.ACTION_CARD_FACE:
            yield _(
                "The die: bonus, fair, next-fair or king. Then any move: merchant or architect, "
                "and drawn, fair or a town."
            )
            yield ngettext(
                "One section will do, as in: {example:word}",
                "{count} sections will do, as in: {example:word}",
                facts["sections"],
                example=question.example,
            )


def _town_notes(facts: dict[str, Any], contract: str) -> Iterator[str]:
    if facts["useless"]:
        yield _("These do not count: {tiles:words}.", tiles=facts["useless"])
    if facts["wanted"] > 1:
        yield _("If it has a single tile, add the next such town.")
    example = f"{facts['towns'][0]} other red {contract}"
    yield _("As in: {example:word}", example=example)
