"""The question for each printed fact. Every answer is a box that holds just that fact."""

from collections.abc import Callable, Iterator
from typing import Any, cast

from events.tiletum.box import (
    ActionCard,
    Box,
    CharacterCard,
    FairCard,
    FairTile,
    KingTrack,
    Players,
    Priority,
    Section,
)
from mautoma.engine.refusal import Cause, Illegal, once_each
from mautoma.notation.shapes import Field, Form, ListOf, Number, OneOf
from mautoma.notation.small_words import NONE, POINTS, TO
from mautoma.notation.tiletum.vocabulary import (
    ACTIONS,
    ALL_TOWNS,
    CHARACTERS,
    COUNTS,
    CRITERIA,
    FIGURES,
    TOWNS,
)
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.box.routes import routes_of, written_once
from mautoma.rules.tiletum.codes import Ask, Breach
from mautoma.rules.tiletum.questions.phrases import counted_numbers
from mautoma.rules.tiletum.worded import Question

DESTINATIONS = TOWNS | Vocabulary("town", {"drawn": "tile", "fair": ""})
CONDITION = Vocabulary("word", {"else": "or, otherwise"})
IF = Vocabulary("word", {"if": "when"})
FEWER = Vocabulary("word", {"fewer": "less"})
THAN = Vocabulary("word", ["than"])
PRIORITY_ROW = ListOf(OneOf(CHARACTERS), len(base_game.CHARACTERS), distinct=True)
_STEPS = Vocabulary("padding", {"steps": "step, to, away"})
_SIGN = Vocabulary("padding", ["minus"])


def routes(box: Box, town: str, *, afresh: bool = False) -> Question[Box]:
    """The answer adds to the routes that are known already; `afresh`, it replaces them."""
    before = routes_of(box, town)

    def read(words: Words) -> Box:
        steps = {} if afresh else dict(before)
        while words and not words.accept(NONE, whole=True):
            other = words.pick(TOWNS)
            if other == town:
                raise Illegal(Breach.ROUTE_TO_ITSELF, town=town)
            steps[other] = words.number(0, 9) if words.at_number() else steps.get(other, 1)
        table = written_once({(town, other): count for other, count in steps.items() if count})
        return Box(routes=table, routes_complete=(town,))

    unmapped = (t for t in ALL_TOWNS if t != town and t not in (box.routes_complete or ()))
    listed = " ".join(f"{other} {steps}" for other, steps in before.items())
    example = (listed if afresh else "none") if before else next(unmapped, "none")
    facts = {"town": town, "routes": {} if afresh else before}
    others = TOWNS.only(other for other in ALL_TOWNS if other != town)
    route = Form(read, Field("town", OneOf(others)), Field("steps", Number(1, 2), optional=True))
    form = Form(read, Field("routes", ListOf(route, 1, 8)), instead=["none"])
    return Question(Ask.ROUTES, form, example, subject=town, facts=facts, padding=[_STEPS])


def house_spaces(players: Players, town: str) -> Question[Box]:
    def read(words: Words) -> Box:
        points = []
        while words and not words.accept(NONE, whole=True):
            points.append(words.number(0, 99))
        return Box(house_spaces={players: {town: tuple(points)}})

    return Question(
        Ask.HOUSE_SPACES,
        Form(read, Field("house-spaces", ListOf(Number(0, 99), 1, 6)), instead=["none"]),
        "0",
        subject=town,
        facts={"town": town, "players": players},
        rephrase=counted_numbers(0, 99),
        padding=[POINTS],
    )


def house_count(players: Players, town: str) -> Question[Box]:
    """For a game that keeps no points for the Mautoma."""

    def read(words: Words) -> Box:
        count = 0 if words.accept(NONE, whole=True) else words.number(0, 9)
        return Box(house_counts={players: {town: count}})

    return Question(
        Ask.HOUSE_COUNT,
        Form(read, Field("number", Number(0, 9, 1))),
        "1",
        subject=town,
        facts={"town": town, "players": players},
    )


def _numbers(name: Ask, example: str, low: int, high: int) -> Callable[[], Question[Box]]:
    count = len(example.split())

    def read(words: Words) -> Box:
        if high < 10:
            words.split_digits()
        numbers = words.numbers(count, low, high)
        fact: dict[str, Any] = {
            name.replace("-", "_"): tuple(numbers) if numbers[1:] else numbers[0]
        }
        return Box(**fact)

    number = Number(low, high)
    field = Field("numbers", ListOf(number, count)) if count > 1 else Field("number", number)
    form = Form(read, field)
    rephrase = counted_numbers(low, high)
    return lambda: Question(name, form, example, rephrase=rephrase, padding=[POINTS])


contract_spaces = _numbers(Ask.CONTRACT_SPACES, "0 0 0 0 0 0", 0, 99)
fair_slots = _numbers(Ask.FAIR_SLOTS, "0 0 0 0", 0, 99)
corruption_tokens = _numbers(Ask.CORRUPTION_TOKENS, "0 1 2 0 1 2", 0, 2)
pillar_spaces = _numbers(Ask.PILLAR_SPACES, "2", 1, 9)
rooms = _numbers(Ask.ROOMS, "3 2 2 1 1", 1, 3)


def king_track() -> Question[Box]:
    def read(words: Words) -> Box:
        return Box(king_track=KingTrack(lowest=-abs(words.number(-99, 99))))

    form = Form(read, Field("number", Number(-99, 0, -5)))
    return Question(Ask.KING_TRACK, form, "-5", padding=[_SIGN])


def king_points(space: int) -> Question[Box]:
    question = Question(Ask.KING_POINTS, Number(-99, 99, space), str(space), padding=[POINTS])
    return question.then(lambda points: Box(king_points={space: points}))


def fair_value(tile: FairTile) -> Question[Box]:
    usual = base_game.FAIR_VALUES[tile]
    question = Question(Ask.FAIR_VALUE, Number(0, 99, usual), str(usual), padding=[POINTS])
    return question.then(lambda value: Box(fair_values={tile: value}))


def wheel_turn() -> Question[Box]:
    def read(words: Words) -> Box:
        if not (faces := words.number(-1, 1)):
            raise Illegal(Breach.WHEEL_MUST_TURN)
        return Box(wheel_turn=1 if faces > 0 else -1)

    return Question(Ask.WHEEL_TURN, Form(read, instead=["-1", "1"]), choices=["-1", "1"])


def town_tiles() -> Question[Box]:
    shape = ListOf(OneOf(TOWNS), base_game.TOWN_TILES, distinct=True)
    question = Question(Ask.TOWN_TILES, shape, " ".join(ALL_TOWNS[: base_game.TOWN_TILES]))
    return question.then(lambda towns: Box(town_tiles=tuple(sorted(towns))))


def action_card(number: int, sections: int) -> Question[Box]:
    """At least the sections that this game's automas read."""

    def read(words: Words) -> Box:
        found = []
        while words:
            found.append(_section(words))
        if not sections <= len(found) <= 3:
            raise Illegal(
                Cause.WRONG_COUNT, wanted=max(sections, min(len(found), 3)), given=len(found)
            )
        return Box(action_card=(ActionCard(number, tuple(found)),))

    example = " / ".join(["bonus", "fair merchant fair", "king architect drawn"][:sections])
    facts = {"number": number, "sections": sections}
    form = Form(read, *(Field("section", _SECTION) for _ in range(sections)))
    return Question(Ask.ACTION_CARD_FACE, form, example, subject=number, facts=facts)


def _section(words: Words) -> Section:
    criterion = words.pick(CRITERIA)
    moves: dict[str, str] = {}
    while figure := words.accept(FIGURES):
        words.skip(TO)
        moves[figure] = words.pick(DESTINATIONS)
    return Section(criterion, **moves)


_SECTION = Form(
    _section,
    Field("criterion", OneOf(CRITERIA)),
    *(Field(f"{figure}-to", OneOf(DESTINATIONS), figure, optional=True) for figure in FIGURES),
)


def fair_card(tile: FairTile) -> Question[Box]:
    """`merchant`, `merchant else king if fewer houses than pillars`, or `… if ANY WORDS`."""

    def read(words: Words) -> Box:
        card = FairCard(words.pick(ACTIONS))
        if words.accept(CONDITION):
            otherwise = words.pick(ACTIONS)
            words.pick(IF)
            if words.accept(FEWER, whole=True):
                less = words.pick(COUNTS)
                words.accept(THAN, whole=True)
                card = FairCard(card.action, (less, words.pick(COUNTS)), otherwise=otherwise)
            else:
                wording = words.quote_rest(r"\b(?:if|when|se)\b")
                card = FairCard(card.action, when=wording, otherwise=otherwise)
        return Box(fair_cards={tile: card})

    second = Form(read, *_second_action())
    form = Form(read, Field("action", OneOf(ACTIONS)), Field("condition", second, optional=True))
    return Question(Ask.FAIR_CARD, form, "merchant", subject=tile, facts={"fair": tile})


def _second_action() -> Iterator[Field]:
    yield Field("otherwise", OneOf(ACTIONS), "else")
    yield Field("fewer", OneOf(COUNTS), "if fewer")
    yield Field("than", OneOf(COUNTS), "than")


def read_priority(words: Words) -> Priority:
    row = once_each(words.pick(CHARACTERS) for _ in base_game.CHARACTERS)
    return cast("Priority", tuple(row))


def character_card(box: Box, number: int) -> Question[Box]:
    """The cards bear no numbers: they count in the order in which they were typed."""

    def read(words: Words) -> Box:
        cards = list(box.character_card)
        cards[number - 1 : number] = [CharacterCard((read_priority(words), read_priority(words)))]
        return Box(character_card=tuple(cards))

    example = " / ".join(
        " ".join(row) for row in (base_game.CHARACTERS, base_game.CHARACTERS[::-1])
    )
    return Question(
        Ask.CHARACTER_CARD,
        Form(read, Field("row", PRIORITY_ROW), Field("other-row", PRIORITY_ROW)),
        example,
        subject=number,
        facts={"number": number},
    )
