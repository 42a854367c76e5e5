"""From events to instructions: merged, and grouped under the Mautoma's actions."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from events.brass import moves
from events.brass.components import Owner, Resource
from events.core import Event, PileLaid, PileStacked, PointsScored
from mautoma.rules.brass.actions.hand import all_cards
from mautoma.rules.brass.actions.sales import DISTANT, Sale, possible_sales
from mautoma.rules.brass.actions.sell import Sell
from mautoma.rules.brass.board import scoring
from mautoma.rules.brass.board.clock import era_deck_size, is_opening_round, is_players_turn
from mautoma.rules.brass.board.supply import market_price
from mautoma.rules.brass.rounds.reminders import reminders
from mautoma.wording.brass.names import located
from mautoma.wording.brass.steps import instructions as do
from mautoma.wording.brass.steps.instructions import Instruction
from projections.brass.board import AUTOMA_DECK, Board


def instructions_for(
    before: Board, events: Sequence[Event], earlier: Sequence[Event] = ()
) -> list[Instruction]:
    """What to do for a run of a step's events. The `earlier` ones have been told."""
    step, found = [*earlier, *events], list[Instruction]()
    marks = dict(_action_headings(before, step)) | dict(_invalid_cards(step))
    board = before
    for number, (event, board) in enumerate(before.through(events), start=len(earlier)):
        if number in marks:
            _add(found, marks[number])
        for kind in (_building, _trade, _upkeep):
            for instruction in kind(event, board):
                _add(found, instruction)
    if any(isinstance(event, moves.TurnPassed) for event in events):
        found += _missed_sale(board, step) if is_players_turn(before) else ()
        found += reminders(before, board)
    return found


def own_deck(board: Board) -> do.DealOwnDeck:
    hand_size = board.atlas.components.hand_size
    return do.DealOwnDeck(len(all_cards(board)), era_deck_size(board.era), hand_size)


def automa_deck(board: Board) -> do.StackAutomaDeck:
    return do.StackAutomaDeck(tuple(sorted(map(int, board.piles[AUTOMA_DECK].cards))))


def _add(found: list[Instruction], instruction: Instruction) -> None:
    if found and (both := do.merged(found[-1], instruction)):
        found[-1] = both
    else:
        found.append(instruction)


def _action_headings(board: Board, step: Sequence[Event]) -> Iterator[tuple[int, Instruction]]:
    """Each of the Mautoma's actions, under the number of the event that begins it."""
    is_only = is_opening_round(board)
    for count, (number, action) in enumerate(_actions(step)):
        is_only |= not count and isinstance(step[number], moves.SlotChosen)
        yield number, do.BeginAction("only" if is_only else "second" if count else "first", action)


def _actions(step: Sequence[Event]) -> Iterator[tuple[int, moves.SlotAction]]:
    """A slot of the front makes an action of its tile and one of its links; the back makes one."""
    has_linked = False
    for number, event in enumerate(step):
        match event:
            case moves.TileBuilt(tile=moves.Tile(owner="automa")):
                yield number, event.tile.industry
            case moves.LinkPlaced(owner="automa") if not has_linked:
                has_linked = True
                yield number, "network"
            case moves.SlotChosen(side="back" | "corner") if event.action != "draw":
                is_sale = event.slot == 1 and event.action not in ("sell-link", "develop")
                yield number, "sell" if is_sale else event.action
                return


def _invalid_cards(step: Sequence[Event]) -> Iterator[tuple[int, Instruction]]:
    """Each card that was drawn and gave no action, under the number of its event."""
    marks = [
        (number, event)
        for number, event in enumerate(step)
        if isinstance(event, moves.CardDrawn | moves.SlotChosen)
    ]
    for (number, drawn), (_later, then) in pairwise([*marks, (len(step), None)]):
        is_played = isinstance(then, moves.SlotChosen) and then.side == "front"
        if isinstance(drawn, moves.CardDrawn) and not is_played:
            yield number, do.DiscardCards((drawn.card,))


def _building(event: Event, board: Board) -> Iterator[Instruction]:
    match event:
        case moves.TileBuilt(tile=tile):
            yield do.PlaceTile(tile, event.over, len(board.atlas.places[tile.town].slots) > 1)
        case moves.LinkPlaced():
            yield event
        case moves.CubeTaken():
            yield do.TakeCubes(located(event.source, board))
        case moves.CubeBought():
            yield do.BuyCubes(_market(board, event.resource), event.from_stock)
        case moves.CubesSold():
            resource: Resource = "coal" if event.source.industry == "coal" else "iron"
            yield do.SellCubes(_market(board, resource), event.cubes)
        case moves.TileFlipped(tile=tile) if tile.industry not in ("cotton", "port"):
            yield do.FlipTiles(located(tile, board))
        case moves.TileDeveloped():
            yield do.DevelopTiles(((event.industry, event.level),))


def _trade(event: Event, board: Board) -> Iterator[Instruction]:
    match event:
        case moves.CottonSold():
            yield do.FlipTiles(located(event.mill, board), located(event.port, board))
        case moves.DistantTileDrawn(sold=True):
            yield from (event, do.FlipTiles(located(event.mill, board)))
        case moves.DistantTileDrawn(mill=mill):
            yield event
            others = possible_sales(board, after=[Sale(mill.town, DISTANT)])
            if others and mill.owner == "player":
                yield do.SalesCutShort(tuple(dict.fromkeys(str(sale.mill) for sale in others)))
        case moves.MoneyChanged() if event.amount or event.reason == "develop":
            yield do.CountMoney(event.amount, board.money, event.reason == "income")
        case moves.Passed(owner="player") | moves.IncomeMoved():
            yield event
        case moves.CardSpent() | moves.CardsTaken():
            yield event


def _upkeep(event: Event, board: Board) -> Iterator[Instruction]:
    match event:
        case PointsScored():
            yield from (event, *_scored_items(event, board))
        case moves.TileRemoved():
            yield do.RemoveTiles((event.tile,))
        case moves.TurnOrderSet() | moves.EraEnded(era="canal") | moves.MatSet():
            yield event
        case moves.MarkerSet():
            yield event
            if board.options.hand == "table":
                yield own_deck(board)
        case PileLaid() if event.pile == AUTOMA_DECK:
            is_real = isinstance(event, PileStacked)
            if len(event.layers) <= 1:
                yield do.ReshuffleAutomaDeck(is_real)
            elif is_real:
                yield automa_deck(board)


def _scored_items(scored: PointsScored, board: Board) -> Iterator[Instruction]:
    owner: Owner = "player" if scored.seat == "player" else "automa"
    if scored.reason in scoring.FOR_LINKS.values() and (links := scoring.link_points(board, owner)):
        yield do.ScoredLinks(links)
    if scored.reason in scoring.FOR_TILES.values() and (tiles := scoring.tile_points(board, owner)):
        yield do.ScoredTiles(tiles)


def _missed_sale(board: Board, step: Sequence[Event]) -> Iterator[Instruction]:
    """The rules ask for more only after a distant sale, so one to a port may end too soon."""
    sales = [
        Sale(event.mill.town, event.port.town if isinstance(event, moves.CottonSold) else DISTANT)
        for event in step
        if isinstance(event, moves.CottonSold | moves.DistantTileDrawn)
    ]
    if sales and sales[-1].buyer != DISTANT and (more := possible_sales(board)):
        yield do.SaleMissed(str(more[0].mill), Sell((*sales, more[0])))


def _market(board: Board, resource: Resource) -> do.Market:
    return do.Market(resource, board.markets[resource], market_price(board, resource))
