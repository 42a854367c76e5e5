"""The questions of a game that asks for outcomes, each with its shape, example and default."""

from collections.abc import Iterator, Sequence

from events.tiletum.box import Character
from events.tiletum.position import UNKNOWN, Seat
from mautoma.notation.shapes import Field, Form, ListOf, Number, OneOf
from mautoma.notation.small_words import NONE, YES_NO
from mautoma.notation.tiletum.vocabulary import A_TILE, CHARACTERS, ON, PADDING, SECTOR, TOWNS
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.automa.figures import TILES_TAKEN
from mautoma.rules.tiletum.codes import Ask
from mautoma.rules.tiletum.outcomes.answers import (
    IMPOSSIBLE,
    MAP_WORDS,
    Outcome,
    OutcomeReader,
    read_one_tile,
)
from mautoma.rules.tiletum.questions.fields import (
    contract_field,
    crest_field,
    crest_words,
    one_tile_form,
)
from mautoma.rules.tiletum.sources import outcome as checks
from mautoma.rules.tiletum.sources.brief import Brief
from mautoma.rules.tiletum.table.points import keeps_points
from mautoma.rules.tiletum.tiles import CREST_COLOURS
from mautoma.rules.tiletum.worded import Question
from projections.tiletum.table import Table

_BUILDING = Vocabulary(
    "padding",
    {"house": "pillar, merchant, architect, cathedral, space, to, only, stayed, plus, top, cost"},
)


def action_question(table: Table, seat: Seat, brief: Brief, is_first: bool) -> Question[Outcome]:
    """What a merchant, architect or contract action came to."""

    def read(words: Words) -> Outcome:
        return checks.checked(OutcomeReader(words, table, brief).read(), table, seat, brief)

    if brief.action == "contract":
        name, fields, instead = Ask.CONTRACT_OUTCOME, _display_fields(table, brief), ["impossible"]
        default, example = _usual_contracts(table, brief)
    else:
        name = Ask.MERCHANT_OUTCOME if brief.action == "merchant" else Ask.ARCHITECT_OUTCOME
        name = name if brief.towns else Ask.TILES_OUTCOME
        fields, instead = _map_fields(table, brief), ["impossible"]
        default, example = _usual_town(table, brief)
    return Question(
        name,
        Form(read, *fields, *_sector_fields(table, brief), instead=instead),
        example,
        subject=brief.action,
        default=default,
        facts={"brief": brief, "is_first": is_first},
        padding=[PADDING, _BUILDING],
    )


def character_question(
    table: Table, brief: Brief, wanted: Sequence[Character], pick: int
) -> Question[Outcome]:
    """Which of the types that it wants, best first, is the first on display."""

    def read(words: Words) -> Outcome:
        return checks.checked_character(OutcomeReader(words, table, brief).read(), brief, wanted)

    may_fail = len(wanted) < len(base_game.CHARACTERS)
    types = Field("character", OneOf(CHARACTERS.only(wanted)))
    return Question(
        Ask.CHARACTER_OUTCOME,
        Form(read, types, *_sector_fields(table, brief), instead=["none"] * may_fail),
        subject=pick,
        default=wanted[0],
        facts={"brief": brief, "wanted": wanted, "pick": pick, "may_fail": may_fail},
        padding=[PADDING, A_TILE],
    )


def doubt_question(brief: Brief) -> Question[bool]:
    """Whether there is anything to take, for an automa with no piece or no contract space left."""

    def read(words: Words) -> bool:
        is_none = words.is_at(NONE | IMPOSSIBLE) and not words.is_at(YES_NO)
        return words.pick(NONE | IMPOSSIBLE if is_none else YES_NO) == "yes"

    is_display = brief.action == "contract"
    return Question(
        Ask.ANY_CREST if is_display else Ask.ANY_TILE,
        Form(read, instead=list(YES_NO)),
        subject=brief.action,
        default="yes",
        choices=list(YES_NO),
        facts={"brief": brief},
    )


def tile_question(table: Table, spot: str) -> Question[str]:
    """Which tile it took from a sector or the king track."""
    return Question(
        Ask.TILE_OUTCOME,
        one_tile_form(lambda w: checks.checked_tile(read_one_tile(w, table)), table, "plain"),
        subject=spot,
        default="plain",
        facts={"points": keeps_points(table)},
        padding=[PADDING, A_TILE, ON, SECTOR],
    )


def _usual_town(table: Table, brief: Brief) -> tuple[str | None, str]:
    """The default and the example. A figure that a card has moved mostly builds where it stands."""
    if not brief.towns:
        return f"{TILES_TAKEN} tiles", ""
    stays = brief.origin in brief.towns
    town = brief.origin if stays else brief.towns[0]
    if brief.action == "architect" and brief.keeps_points:
        return None, f"{town} 5+4"
    return town if stays else None, town


def _usual_contracts(table: Table, brief: Brief) -> tuple[str | None, str]:
    """The default and the example. A known tile in the sector may take the last space or crest."""
    known = brief.sector_tile or ""
    room = min(brief.contract_room - known.startswith("contract:"), TILES_TAKEN)
    if room <= 0:
        lacking = crest_words(table, [*brief.crests, known.removeprefix("crest:")])
        return None, lacking[0] if lacking else "none"
    if brief.keeps_points:
        return None, " ".join(["12", "2"][:room])
    return ("2 contracts" if room > 1 else "contract"), ""


def _map_fields(table: Table, brief: Brief) -> Iterator[Field]:
    if brief.towns:
        yield Field("town", OneOf((TOWNS | MAP_WORDS).only([*brief.towns, "nowhere"])))
        if brief.action == "architect":
            if brief.keeps_points:
                yield Field("cathedral", ListOf(Number(0, 99, 5), 2), optional=True)
            yield Field("no-cathedral-tile", None, "empty", optional=True)
        elif brief.keeps_points:
            yield Field("house-points", Number(0, 99), after="points", optional=True)
    count = Number(0, TILES_TAKEN, TILES_TAKEN)
    yield Field("tile-count", count, after="tiles", optional=bool(brief.towns))
    if lacking := crest_words(table, brief.crests):
        crests = ListOf(OneOf(CREST_COLOURS.only(lacking)), 1, TILES_TAKEN, distinct=True)
        yield Field("map-crests", crests, optional=True)
    for name in ("map-contract", "second-contract")[: brief.contract_room]:
        yield contract_field(name, table)


def _display_fields(table: Table, brief: Brief) -> Iterator[Field]:
    yield Field("nothing-taken", None, "none", optional=True)
    for name in ("first-contract", "second-contract")[: brief.contract_room]:
        yield contract_field(name, table)
    if lacking := crest_words(table, brief.crests):
        yield Field("display-crest", OneOf(CREST_COLOURS.only(lacking)), optional=True)


def _sector_fields(table: Table, brief: Brief) -> Iterator[Field]:
    if brief.sector_tile == UNKNOWN:
        yield crest_field("sector-crest", table, "sector")
        yield contract_field("sector-contract", table, "sector")
