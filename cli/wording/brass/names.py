"""What the pieces of Brass are called."""

from cli.wording.language import N_, _
from events.brass.components import Back, Era, Industry, Mat, Owner
from events.brass.moves import Tile
from projections.brass.board import Board

INDUSTRIES: dict[str, str] = {
    "cotton": N_("cotton mill"),
    "port": N_("port"),
    "shipyard": N_("shipyard"),
    "iron": N_("iron works"),
    "coal": N_("coal mine"),
}
ERAS: dict[Era, str] = {"canal": N_("Canal era"), "rail": N_("Rail era")}
LINKS: dict[Era, str] = {"canal": N_("canal"), "rail": N_("rail")}
OWNED: dict[Owner, str] = {"player": N_("your {thing}"), "automa": N_("the Mautoma's {thing}")}
NUMERALS = ("0", "I", "II", "III", "IV")


def kind_name(industry: Industry, level: int) -> str:
    return f"{_(INDUSTRIES[industry])} {NUMERALS[level]}"


def owned_kind(tile: Tile) -> str:
    return _(OWNED[tile.owner], thing=kind_name(tile.industry, tile.level))


def tile_name(tile: Tile, board: Board | None = None) -> str:
    """With a board, it names the slot if the town has another tile that it could be taken for."""
    others = board.tiles_in(tile.town) if board else []
    alike = [t for t in others if owned_kind(t) == owned_kind(tile) and t.slot != tile.slot]
    return _(
        "{tile} in {place}", tile=owned_kind(tile), place=slot_name(tile) if alike else tile.town
    )


def slot_name(tile: Tile) -> str:
    return _("{town}, slot {slot}", town=tile.town, slot=tile.slot)


def tile_state(tile: Tile) -> str:
    """What follows a tile's name: that it is flipped, or its cubes."""
    if tile.flipped:
        return _(", flipped")
    return (
        _(", with {count} {resource:word}", count=tile.cubes, resource=tile.industry)
        if tile.cubes
        else ""
    )


def stack_text(board: Board, industry: Industry, counts: tuple[int, ...]) -> str:
    stack = zip(board.atlas.stacks[industry], counts, strict=True)
    return " ".join(f"{NUMERALS[kind.level]}×{count}" for kind, count in stack if count)


def mat_text(board: Board, mat: Mat) -> str:
    stacks = (
        (_(INDUSTRIES[name]), stack_text(board, name, counts)) for name, counts in mat.items()
    )
    return "; ".join(f"{name} {tiles}" for name, tiles in stacks if tiles)


def back_text(back: Back) -> str:
    parts = [
        _("SELL, also outside") if back.sell_outside else _("SELL"),
        _("DEVELOP up to £{price}", price=back.max_iron_price),
        _("NETWORK") + "".join(f" › {place}" for place in back.banners),
    ]
    return ", ".join(parts)
