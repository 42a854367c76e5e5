"""The Tiletum Mautoma's reasons, in words."""

from collections.abc import Iterator

from cli.language import N_, _
from events.core import Event
from events.tiletum import moves
from projections.tiletum.table import AUTOMAS, TOWN_DECK

RULE_NAMES = {
    "T5": N_("No part of that action can be done, so it tries the next one clockwise."),
    "T7": N_("It cannot keep that tile, so the tile scores as a plain one."),
    "T8": N_("With nothing to build or no cathedral tile, it does the rest of the action."),
    "T11": N_("A building that is full and has a crest unlocks its marker."),
    "nearest-die": N_("That sector is empty. Which face to change"),
    "nearest-town": N_("Which town (steps away)"),
    "map-tile": N_("Which tile"),
    "character": N_("Which character (building)"),
    "first-contract": N_("First pick"),
    "second-contract": N_("Second pick"),
    "nearest-sector": N_("nearest sector"),
    "most-ap": N_("most AP"),
    "has-space": N_("has a space for it"),
    "a-to-z": N_("A to Z"),
    "can-take": N_("can be taken"),
    "new-crest": N_("a crest that it lacks"),
    "reading-order": N_("reading order"),
    "on-display": N_("on display"),
    "top-floor": N_("top floor, for the upper-floors fair"),
    "rightmost-building": N_("rightmost building"),
    "priority": N_("its character card"),
    "most-points": N_("most points"),
    "fewest-points": N_("fewest points"),
    "rightmost": N_("rightmost"),
}
SECTORS = {
    "tile": (N_("the tile with most AP"), "Criterio 1, T3"),
    "lowest-die": (N_("no tile is left, so the lowest die"), "Criterio 1, T3"),
    "fair": (N_("the fair card for {fair:word}"), "Criterio 2, T3"),
    "king": (N_("the king"), "Criterio 3"),
    "clockwise": (N_("next clockwise"), "T5"),
}


def explain(event: Event) -> Iterator[str]:
    match event:
        case moves.SectionRead():
            facts: dict[str, object] = {
                "card": event.card,
                "section": AUTOMAS.index(event.seat) + 1,
                "die": event.criterion,
            }
            source = "Carte azione, T2" + ", T1" * event.stand_in
            yield (
                _("Card {card}, section {section}: the {die:word} criterion", **facts)
                + f" [{source}]"
            )
        case moves.CardDrawn(pile=pile) if pile == TOWN_DECK:
            yield (
                _("It draws the town tile {town}", town=event.card)
                + " [Movimento del mercante / architetto]"
            )
        case moves.SectorWanted():
            reason, source = SECTORS[event.reason]
            facts = {
                "face": event.face,
                "action": event.action,
                "reason": _(reason, fair=event.fair),
            }
            yield _("It wants sector {face}, {action:word}: {reason}", **facts) + f" [{source}]"
