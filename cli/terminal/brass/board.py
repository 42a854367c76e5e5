"""The Brass board in the terminal: the fullest picture that fits, or else a list."""

from collections.abc import Iterator, Sequence
from os import terminal_size

from rich.console import Group
from rich.text import Text

from cli.terminal.brass import text_map
from cli.wording.brass import mats, names
from cli.wording.brass.board_facts import markets_line, markets_text, new_pieces
from cli.wording.language import _
from events.core import Event
from projections.brass.board import OWNERS, Board

_AROUND = 3
"""The lines of the heading, the status and the next prompt."""


def draw(board: Board, last_move: Sequence[Event], as_list: bool, size: terminal_size) -> Group:
    hand = [_("Your hand: {hand:words}", hand=board.hand)] if board.hand else []
    stacks = [mats.stacks_line(board, owner) for owner in OWNERS]
    if as_list or size.columns < text_map.WIDTH or not text_map.can_show(board):
        return _lines(*_listing(board), *stacks, *markets_text(board), *hand)
    footer = [markets_line(board), *hand]
    room = size.lines - _AROUND - sum(1 + len(line) // size.columns for line in footer)
    for with_free_slots in (True, False):
        picture = text_map.draw(board, new_pieces(last_move), with_free_slots=with_free_slots)
        if len(picture) <= room:
            return Group(*picture, _lines(*footer))
    return _lines(*_short_listing(board), *footer)


def _lines(*lines: str) -> Group:
    return Group(*map(Text, lines))


def _listing(board: Board) -> Iterator[str]:
    for tile in board.all_tiles():
        yield f"{names.slot_name(tile)}: {names.owned_kind(tile)}{names.tile_state(tile)}"
    for ends, owner in sorted(board.links.items()):
        yield f"{names.line_name(ends)}: {names.link_name(owner, board.era)}"


def _short_listing(board: Board) -> Iterator[str]:
    """Each side's pieces as a paragraph, for a screen too low for the map."""
    for owner in OWNERS:
        tiles = [t for t in board.all_tiles() if t.owner == owner]
        pieces = [f"{tile.town} {text_map.tile_text(tile)}" for tile in tiles]
        links = [names.line_name(e) for e, whose in sorted(board.links.items()) if whose == owner]
        if owner == "player":
            yield _("Your tiles: {items}", items=_listed(pieces))
            yield _("Your links: {items}", items=_listed(links))
        else:
            yield _("The Mautoma's tiles: {items}", items=_listed(pieces))
            yield _("The Mautoma's links: {items}", items=_listed(links))
    yield _("✓ flipped  ■3 cubes. A taller window shows the map.")


def _listed(items: Sequence[str]) -> str:
    return ", ".join(items) or "–"
