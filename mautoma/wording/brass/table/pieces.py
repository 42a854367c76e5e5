"""What lies on a Brass table: piles, points and pieces."""

from collections.abc import Iterator

import msgspec

from mautoma.api.results import HeadChange
from mautoma.rules.brass.automa.unseen import visible_back
from mautoma.wording.brass import names
from mautoma.wording.brass.table import scoring
from mautoma.wording.language import N_, _, word
from mautoma.wording.sentences import seat_name
from projections.brass.board import AUTOMA_DECK, DISTANT_DECK, PLAYER_DECK, Board

PILE_NAMES = {
    AUTOMA_DECK: N_("The Mautoma's deck"),
    DISTANT_DECK: N_("Distant-market tiles"),
    PLAYER_DECK: N_("Your deck"),
}
REASONS = scoring.REASONS
TO_COME = N_("If the era ended now")


def deck_notes(state: Board) -> dict[str, tuple[object, str]]:
    notes: dict[str, tuple[object, str]] = {}
    if cards := sorted(map(int, state.piles[AUTOMA_DECK].cards)):
        notes["not_drawn"] = cards, _("Mautoma cards not yet drawn: {cards:list}", cards=cards)
    if tiles := sorted(map(int, state.piles[DISTANT_DECK].cards)):
        text = _("Distant-market tiles not yet drawn: {tiles:list}", tiles=tiles)
        notes["distant_not_drawn"] = tiles, text
    if back := visible_back(state):
        text = _("The deck's back shows {back}.", back=names.back_text(back))
        notes["top_back"] = msgspec.to_builtins(back), text
    if state.hand:
        notes["hand"] = state.hand, _("Your hand: {hand:words}", hand=state.hand)
    return notes


def score_notes(state: Board) -> list[str]:
    return [] if state.over else list(scoring.points_to_come(state))


def pieces(state: Board) -> dict[str, str | None]:
    pieces: dict[str, str | None] = {
        names.slot_name(tile): names.owned_kind(tile) + names.tile_state(tile)
        for tile in state.all_tiles()
    }
    for ends, owner in sorted(state.links.items()):
        pieces[names.line_name(ends)] = names.link_name(owner, state.era)
    for resource, cubes in state.markets.items():
        pieces[_("Market, {resource:word}", resource=resource)] = str(cubes)
    pieces[_("Distant market's marker")] = _("space {space}", space=state.marker)
    for owner, mat in state.mats.items():
        pieces[_("{seat}, points", seat=seat_name(owner))] = str(state.scores.totals[owner])
        for industry, counts in mat.items():
            place = _("{seat}, mat, {industry:word}", seat=seat_name(owner), industry=industry)
            pieces[place] = names.stack_text(state, industry, counts)
    pieces[_("Your money")] = f"£{state.money}"
    pieces[_("Your income")] = _("space {space}", space=state.income_space)
    pieces[_("Your hand")] = ", ".join(map(word, state.hand))
    if state.options.order == "spent":
        pieces[_("First in this round")] = seat_name(state.first)
    for pile in (AUTOMA_DECK, DISTANT_DECK) if state.options.cards == "table" else ():
        place = _("{pile}, discards", pile=_(PILE_NAMES[pile]))
        pieces[place] = " ".join(map(str, state.piles[pile].discards))
    return pieces


def unseen_changes(old: Board, new: Board, change: HeadChange) -> Iterator[str]:
    """None: the program knows the whole board."""
    return iter(())
