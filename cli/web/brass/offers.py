"""The player's legal actions, sorted for tapping: by verb, by spot, and by what may be added."""

from collections.abc import Iterator

from msgspec.structs import replace

from mautoma.rules.brass.actions.action import Action
from mautoma.rules.brass.actions.build import Build
from mautoma.rules.brass.actions.legal import LegalAction, if_legal, legal_actions
from mautoma.rules.brass.actions.link import Link
from mautoma.rules.brass.actions.offboard import Develop, Loan
from mautoma.rules.brass.actions.sales import DISTANT, Sale, possible_sales
from mautoma.rules.brass.actions.sell import Sell
from mautoma.rules.brass.board.network import free_lines
from mautoma.wording.brass import names
from mautoma.wording.language import _
from projections.brass.atlas import ends_of
from projections.brass.board import Board


def first_choices(board: Board) -> list[LegalAction]:
    """A second rail, tile or sale is left for `additions`, which keeps every list short."""
    return [
        legal
        for legal in legal_actions(board, two_rails=False)
        if not (isinstance(legal.action, Develop) and legal.action.industries[1:])
    ]


def additions(board: Board, action: Action) -> list[LegalAction]:
    """The legal actions that do what this one does, and one thing more."""
    return [legal for more in _longer(board, action) if (legal := if_legal(board, more))]


def spot_of(action: Action) -> str | None:
    """Where on the map a tap offers it."""
    match action:
        case Build():
            return action.town
        case Link():
            return names.line_name(ends_of(*action.lines[0]))
        case Sell():
            return action.sales[0].mill
    return None


def label_of(board: Board, action: Action, *, last_part: bool = False) -> str:
    """What the action is about, less its verb. With `last_part`, only what an addition adds."""
    match action:
        case Build():
            return _build_label(board, action, last_part=last_part)
        case Link():
            parts = [names.line_name(line) for line in action.lines]
        case Develop():
            parts = [_(names.INDUSTRIES[industry]) for industry in action.industries]
        case Sell():
            parts = list(map(_sale_label, action.sales))
        case Loan():
            parts = [f"£{action.amount}"]
        case _:
            parts = [""]
    return parts[-1] if last_part else " + ".join(parts)


def _longer(board: Board, action: Action) -> Iterator[Action]:
    match action:
        case Build(double=False):
            yield replace(action, double=True)
        case Link(lines=(first,)) if board.era == "rail":
            yield from (Link((first, second)) for second in free_lines(board))
        case Develop(industries=(one,)):
            yield from (Develop((one, other)) for other in board.atlas.stacks)
        case Sell(sales=sales) if sales[-1].buyer != DISTANT:  # after a draw, the rules ask
            yield from (Sell((*sales, sale)) for sale in possible_sales(board, sales))


def _build_label(board: Board, build: Build, *, last_part: bool) -> str:
    is_over = (build.town, build.slots(board)[0]) in board.tiles
    parts = [build.town, *[_("overbuild")] * is_over, *[_("two cards")] * build.double]
    return _("Spend any two cards, and both actions") if last_part else " · ".join(parts)


def _sale_label(sale: Sale) -> str:
    return f"{sale.mill} → {_('distant market') if sale.buyer == DISTANT else sale.buyer}"
