"""The `box` command's view of a box: what it lacks, and the entry that some words name."""

from collections.abc import Iterator

from events.tiletum.box import Box, Players
from mautoma.engine.refusal import Illegal
from mautoma.notation.tiletum.vocabulary import ALL_TOWNS, FAIR_TILES, TOWNS
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.box import entries
from mautoma.rules.tiletum.box.lookup import known_king_bottom
from mautoma.rules.tiletum.box.routes import is_mapped
from mautoma.rules.tiletum.codes import Ask, Breach
from mautoma.rules.tiletum.worded import Question

CHARACTER_CARDS = 5
ABOUT_THE_CARDS = (Ask.ACTION_CARD_FACE, Ask.FAIR_CARD, Ask.CHARACTER_CARD)
TOWN_BY_TOWN = (Ask.ROUTES, Ask.HOUSE_SPACES)
ABOUT_THE_MAP = (*TOWN_BY_TOWN, Ask.PILLAR_SPACES)
TOPICS = Vocabulary(
    "box-entry",
    {
        "routes": "route",
        "house-spaces": "houses",
        "pillar-spaces": "pillars",
        "contract-spaces": "contracts",
        "fair-slots": "",
        "king-track": "",
        "corruption-tokens": "corruption",
        "town-tiles": "",
        "action-card": "",
        "fair-card": "",
        "character-card": "",
        "rooms": "",
        "wheel-turn": "",
        "king-points": "",
        "fair-value": "",
        "space-count": "",
    },
)
CARDS = Vocabulary("box-entry", ["cards"])
SKIP = Vocabulary("word", {"skip": "; later"})
_WITHOUT_SUBJECT = {
    "pillar-spaces": entries.pillar_spaces,
    "contract-spaces": entries.contract_spaces,
    "fair-slots": entries.fair_slots,
    "king-track": entries.king_track,
    "corruption-tokens": entries.corruption_tokens,
    "town-tiles": entries.town_tiles,
    "rooms": entries.rooms,
    "wheel-turn": entries.wheel_turn,
}


def lacking(box: Box, players: Players) -> Iterator[Question[Box]]:
    """Every question that a game for so many players might still ask of this box."""
    numbers = {
        "pillar-spaces": box.pillar_spaces,
        "contract-spaces": box.contract_spaces,
        "fair-slots": box.fair_slots,
        "king-track": known_king_bottom(box),
        "corruption-tokens": box.corruption_tokens,
        "town-tiles": box.town_tiles,
    }
    yield from (_WITHOUT_SUBJECT[topic]() for topic, value in numbers.items() if value is None)
    for town in ALL_TOWNS:
        if not is_mapped(box, town):
            yield entries.routes(box, town)
        if town != base_game.HOME and town not in box.house_spaces.get(players, {}):
            yield entries.house_spaces(players, town)
    sections = int(players) - 1
    described = {card.number for card in box.action_card if len(card.sections) >= sections}
    yield from (
        entries.action_card(n, sections) for n in base_game.ACTION_CARDS if n not in described
    )
    yield from (entries.fair_card(t) for t in base_game.FAIR_VALUES if t not in box.fair_cards)
    for number in range(len(box.character_card) + 1, CHARACTER_CARDS + 1):
        yield entries.character_card(box, number)


def entry_named(words: Words, box: Box, players: Players) -> Question[Box]:
    """Reads a topic and its subject. The words that are left are the entry's new value."""
    match topic := words.pick(TOPICS):
        case "routes":
            return entries.routes(box, words.pick(TOWNS), afresh=True)
        case "house-spaces" | "space-count":
            if (town := words.pick(TOWNS)) == base_game.HOME:
                raise Illegal(Breach.NO_HOUSE_SPACE, town=town)
            entry = entries.house_spaces if topic == "house-spaces" else entries.house_count
            return entry(players, town)
        case "action-card":
            return entries.action_card(words.number(1, len(base_game.ACTION_CARDS)), 1)
        case "fair-card":
            return entries.fair_card(words.pick(FAIR_TILES))
        case "character-card":
            last = min(len(box.character_card) + 1, CHARACTER_CARDS)
            return entries.character_card(box, words.number(1, last))
        case "king-points":
            return entries.king_points(words.number(-99, 99))
        case "fair-value":
            return entries.fair_value(words.pick(FAIR_TILES))
    return _WITHOUT_SUBJECT[topic]()
