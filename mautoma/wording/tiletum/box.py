"""What a box knows and lacks, in words."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import msgspec

from events.tiletum.box import Box
from mautoma.notation.question import Question
from mautoma.rules.tiletum.box.editing import ABOUT_THE_CARDS, ABOUT_THE_MAP
from mautoma.rules.tiletum.box.routes import routes_of
from mautoma.rules.tiletum.codes import Ask
from mautoma.wording.language import N_, _, localised

TOPICS: dict[str, str] = {
    Ask.PILLAR_SPACES: N_("pillar spaces"),
    Ask.CONTRACT_SPACES: N_("contract spaces"),
    Ask.FAIR_SLOTS: N_("fair slots"),
    Ask.KING_TRACK: N_("the king track's low end"),
    Ask.CORRUPTION_TOKENS: N_("corruption tokens"),
    Ask.TOWN_TILES: N_("town tiles"),
    Ask.ROUTES: N_("routes"),
    Ask.HOUSE_SPACES: N_("house spaces"),
    Ask.ACTION_CARD_FACE: N_("action cards"),
    Ask.FAIR_CARD: N_("fair cards"),
    Ask.CHARACTER_CARD: N_("character cards"),
}


def known_lines(box: Box) -> Iterator[str]:
    """Each entry as the words that would set it."""
    plain: dict[str, Any] = msgspec.to_builtins(box)
    for key in (
        "contract_spaces",
        "fair_slots",
        "corruption_tokens",
        "town_tiles",
        "rooms",
        "pillar_spaces",
        "wheel_turn",
    ):
        if key in plain:
            yield _entry(key.replace("_", "-"), plain[key])
    if box.king_track and box.king_track.lowest is not None:
        yield _entry("king-track", box.king_track.lowest)
    for town in box.routes_complete or ():
        ends = (
            other if steps == 1 else f"{other} {steps}"
            for other, steps in routes_of(box, town).items()
        )
        yield _entry("routes", town, ", ".join(ends) or "none")
    for players, towns in box.house_spaces.items():
        spaces = "; ".join(
            f"{town} {' '.join(map(str, points)) or 'none'}" for town, points in towns.items()
        )
        yield _entry("house-spaces", _("({players} players)", players=players), spaces)
    yield from _cards(box)
    yield from (_entry("king-points", *item) for item in box.king_points.items())
    yield from (_entry("fair-value", *item) for item in box.fair_values.items())


def kept_text(facts: Box) -> str:
    """A printed fact said back, as the command that would set it again."""
    by_town = [
        _entry(topic, town, "none" if value == () else value)
        for topic, entry in (
            ("house-spaces", facts.house_spaces),
            ("space-count", facts.house_counts),
        )
        for towns in entry.values()
        for town, value in towns.items()
    ]
    entries = "; ".join(entry.strip() for entry in by_town or known_lines(facts))
    return _("Kept for later games. Correct it with: box {entries}", entries=entries)


def _cards(box: Box) -> Iterator[str]:
    for card in box.action_card:
        sections = (
            s.die
            + "".join(
                f" {who} {to}"
                for who, to in (("merchant", s.merchant), ("architect", s.architect))
                if to
            )
            for s in card.sections
        )
        yield _entry("action-card", card.number, " / ".join(sections))
    for tile, fair in box.fair_cards.items():
        condition = "fewer {} than {}".format(*fair.when_fewer) if fair.when_fewer else fair.when
        yield _entry(
            "fair-card",
            tile,
            fair.action + (f" else {fair.otherwise} if {condition}" if condition else ""),
        )
    for number, characters in enumerate(box.character_card, start=1):
        yield _entry("character-card", number, " / ".join(map(" ".join, characters.rows)))


def _entry(*parts: object) -> str:
    flat = (item for part in parts for item in (part if isinstance(part, list | tuple) else [part]))
    return "  " + localised(" ".join(map(str, flat)))


def lacking_lines(missing: list[Question[Box]], prefix: str) -> Iterator[str]:
    if not missing:
        yield _("It lacks nothing.")
        return
    yield _(
        "It lacks these. A game asks when it needs one; to give all now: {cmd}box --fill",
        cmd=prefix,
    )
    by_topic = sorted(missing, key=lambda question: list(TOPICS).index(question.id))
    for topic, questions in groupby(by_topic, key=lambda question: question.id):
        subjects = ", ".join(
            localised(question.subject) for question in questions if question.subject
        )
        yield f"  {_(TOPICS[topic])}{': ' * bool(subjects)}{subjects}"
    if any(question.id in ABOUT_THE_MAP for question in missing):
        yield _("Only --ask facts needs routes and spaces.")
    if any(question.id in ABOUT_THE_CARDS for question in missing):
        yield _("For the printed Mautoma cards alone: {cmd}box cards", cmd=prefix)
