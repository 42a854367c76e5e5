"""Asking the player which of several tiles they mean."""

from collections.abc import Sequence

from events.brass.moves import Tile
from mautoma.engine.turn import Turn
from mautoma.notation.brass.tiles import PADDING, rephrase_tile
from mautoma.notation.question import numbered
from mautoma.rules.brass.codes import Ask
from projections.brass.board import Board


def tile_label(tile: Tile) -> str:
    return f"{tile.town} #{tile.slot}"


def players_choice(turn: Turn[Board], name: Ask, tiles: Sequence[Tile], **facts: object) -> Tile:
    """The tile that the player picks. Tiles that differ only in their slot are one option."""
    unlike: dict[object, Tile] = {}
    for tile in tiles:
        unlike.setdefault(
            (tile.town, tile.owner, tile.industry, tile.level, tile.cubes, tile.flipped), tile
        )
    options = list(unlike.values())
    if len(options) == 1:
        return options[0]
    subject = f"{len(turn.answers)}: " + ", ".join(map(tile_label, options))
    question = numbered(name, options, subject, **facts)
    question.rephrase = lambda words: rephrase_tile(words, turn.state, options)
    question.padding = [PADDING]
    return turn.ask(question)
