"""An action's rule in this turn's terms, with every tiebreak that could apply."""

from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.automa.figures import TILES_TAKEN
from mautoma.rules.tiletum.base_game import ALL_TOWNS
from mautoma.rules.tiletum.sources.brief import Brief
from mautoma.wording.language import N_, _, ngettext
from mautoma.wording.sentences import Sentence
from mautoma.wording.tiletum.names import any_of

_HOUSE = {
    True: N_(
        "a house in the town nearest {origin} with a free house space, not {built} "
        "(waypoints count; ties A–Z). Use the space with most points. Move its merchant there."
    ),
    False: N_(
        "a house nearest {origin}, not in {built} (waypoints count; ties A–Z; best space). "
        "Move its merchant."
    ),
}
_HOUSE_WHERE_IT_STANDS = {
    True: N_(
        "a house where its merchant is, in {origin}; if that is full, in the nearest town with a "
        "free house space, not {built} (waypoints count; ties A–Z), and move its merchant there. "
        "Use the space with most points."
    ),
    False: N_(
        "a house in {origin}, or else the nearest town but {built} (waypoints count; ties A–Z; "
        "best space). Move its merchant."
    ),
}
_PILLAR = {
    True: N_(
        "a pillar in whichever of these is nearest {origin}: {towns:list} (waypoints count; "
        "ties A–Z). Skip a full or unavailable cathedral. Move its architect there, and take "
        "the top cathedral tile."
    ),
    False: N_(
        "a pillar in the open cathedral nearest {origin}: {towns:list} (waypoints count; "
        "ties A–Z). Move its architect; take the top tile."
    ),
}
_TILES = {
    True: N_(
        "2 tiles from that town or any within 2 steps. Go A–Z, however near, emptying each town: "
        "a new crest first, then reading order."
    ),
    False: N_("2 tiles within 2 steps: towns A–Z; in each, a new crest first, then reading order."),
}
_TILES_WHERE_IT_STANDS = N_(
    "2 tiles from {origin} or any town within 2 steps. Go A–Z, however near, emptying each town: "
    "a new crest first, then reading order."
)


def rule_sentences(brief: Brief, *, in_full: bool) -> list[Sentence]:
    """After its first use a rule is told in short."""
    if brief.action == "contract":
        return [Sentence(_("Take"), " ".join([_contracts(brief), *limits(brief)]))]
    tiles = _(_TILES[in_full] if brief.towns else _TILES_WHERE_IT_STANDS, origin=brief.origin)
    taking = Sentence(_("Take"), " ".join([tiles, *limits(brief)]))
    if brief.towns:
        return [Sentence(_("Build"), _building(brief, in_full)), taking]
    if brief.action == "merchant":
        return [Sentence("", _("It has no house left, so its merchant stays.")), taking]
    return [Sentence("", _("It has no pillar left, so its architect stays.")), taking]


def _building(brief: Brief, in_full: bool) -> str:
    if brief.action == "architect":
        return _(_PILLAR[in_full], origin=brief.origin, towns=brief.towns)
    built = [town for town in ALL_TOWNS if town not in brief.towns]
    rule = _HOUSE_WHERE_IT_STANDS if brief.origin in brief.towns else _HOUSE
    return _(rule[in_full], origin=brief.origin, built=any_of(built))


def _contracts(brief: Brief) -> str:
    if not brief.contract_room:
        return _("the rightmost new crest on display, as it has six contracts. Then refill.")
    return _(
        "the highest contract on display; then a new crest, or else the lowest contract "
        "(ties: the rightmost). Then refill."
    )


def limits(brief: Brief) -> list[str]:
    """What it cannot take. The limit of six contracts is told when it is near."""
    told = []
    if len(brief.crests) >= base_game.MOST_CRESTS:
        told.append(_("Skip all crests: it has six."))
    elif brief.crests:
        told.append(_("Skip crests that it has ({crests:words}).", crests=brief.crests))
    if not brief.contract_room:
        told += [_("Skip contracts: it has six.")] * (brief.action != "contract")
    elif brief.sector_tile and brief.contract_room <= TILES_TAKEN:
        told.append(
            ngettext(
                "It has room for {count} more contract, and one from the sector goes first.",
                "It has room for {count} more contracts, and one from the sector goes first.",
                brief.contract_room,
            )
        )
    elif brief.contract_room < TILES_TAKEN:
        told.append(_("It has room for one more contract only."))
    return told
