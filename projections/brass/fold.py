"""How each event changes the Brass board."""

from msgspec.structs import replace

from events.brass import moves
from events.brass.components import Industry, Owner, Resource
from events.brass.moves import Tile
from events.core import PileLaid, PileShuffled, PileStacked
from projections.brass.atlas import Atlas, ends_of
from projections.brass.board import AUTOMA_DECK, DISTANT_DECK, OWNERS, PLAYER_DECK, Board
from projections.state import require, shared


def begin(started: moves.GameStarted) -> Board:
    return Board(seed=started.seed, options=started.options, atlas=Atlas(started.components))


fold = Board.fold
fold.leaves_unchanged(
    moves.BackRead,
    moves.SlotSkipped,
    moves.SlotChosen,
    moves.CottonSold,
    moves.LoanTaken,
    moves.Passed,
)


@fold.on(moves.TurnPassed)
def _turn_passed(board: Board, event: moves.TurnPassed) -> None:
    board.era, board.round, board.phase = event.era, event.round, event.phase
    board.to_move, board.actions_left = event.to_move, event.actions_left


@fold.on(moves.Spent)
def _spent(board: Board, event: moves.Spent) -> None:
    board.spent[event.owner] += event.amount


@fold.on(moves.TurnOrderSet)
def _turn_order_set(board: Board, event: moves.TurnOrderSet) -> None:
    board.first, board.spent = event.first, dict.fromkeys(OWNERS, 0)


@fold.on(moves.CardDrawn)
def _card_drawn(board: Board, event: moves.CardDrawn) -> None:
    board.piles[AUTOMA_DECK].reveal(event.card)
    board.top_card_named = None


@fold.on(moves.CardDiscarded)
def _card_discarded(board: Board, event: moves.CardDiscarded) -> None:
    board.piles[AUTOMA_DECK].reveal(event.card)
    if board.top_card_named == event.card:
        board.top_card_named = None


@fold.on(moves.CardReturned)
def _card_returned(board: Board, event: moves.CardReturned) -> None:
    deck = board.piles[AUTOMA_DECK]
    deck.discards.remove(event.card)
    deck.cards.insert(0, event.card)
    deck.layers[:1] = [sum(deck.layers[:1]) + 1]
    board.top_card_named = event.card if board.options.cards == "table" else None


@fold.on(moves.TopCardNamed)
def _top_card_named(board: Board, event: moves.TopCardNamed) -> None:
    require(event.card in board.piles[AUTOMA_DECK].cards, f"no card {event.card} in the deck")
    board.top_card_named = event.card


@fold.on(moves.TileBuilt)
def _tile_built(board: Board, event: moves.TileBuilt) -> None:
    tile = event.tile
    require(board.tiles.get((tile.town, tile.slot)) == event.over, f"slot taken in {tile.town}")
    _take_off_mat(board, tile.owner, tile.industry, tile.level)
    _put(board, tile)


@fold.on(moves.TileDeveloped)
def _tile_developed(board: Board, event: moves.TileDeveloped) -> None:
    _take_off_mat(board, "player", event.industry, event.level)


@fold.on(moves.LinkPlaced)
def _link_placed(board: Board, event: moves.LinkPlaced) -> None:
    ends = ends_of(event.start, event.end)
    require(ends in board.atlas.lines and ends not in board.links, f"no free line {ends}")
    board.links[ends] = event.owner


@fold.on(moves.CubeTaken)
def _cube_taken(board: Board, event: moves.CubeTaken) -> None:
    _remove_cubes(board, event.source, 1)


@fold.on(moves.CubeBought)
def _cube_bought(board: Board, event: moves.CubeBought) -> None:
    if not event.from_stock:
        _fill_market(board, event.resource, board.markets[event.resource] - 1)


@fold.on(moves.CubesSold)
def _cubes_sold(board: Board, event: moves.CubesSold) -> None:
    resource: Resource = "coal" if event.source.industry == "coal" else "iron"
    _remove_cubes(board, event.source, event.cubes)
    _fill_market(board, resource, board.markets[resource] + event.cubes)


@fold.on(moves.TileFlipped)
def _tile_flipped(board: Board, event: moves.TileFlipped) -> None:
    _put(board, replace(_found(board, event.tile), flipped=True))


@fold.on(moves.DistantTileDrawn)
def _distant_tile_drawn(board: Board, event: moves.DistantTileDrawn) -> None:
    if board.options.cards == "seed" or event.steps in board.piles[DISTANT_DECK].cards:
        board.piles[DISTANT_DECK].reveal(event.steps)  # a real tile may be none of ours
    board.marker = event.marker
    board.distant_face_up += (event.steps,)


def _pile_laid(board: Board, event: PileLaid) -> None:
    shared.handlers[type(event)](board, event)
    if event.pile == DISTANT_DECK:
        board.distant_face_up = tuple(map(int, event.discards))
    elif event.pile == AUTOMA_DECK and isinstance(event, PileStacked):
        board.times_stacked += 1


fold.on(PileShuffled)(_pile_laid)
fold.on(PileStacked)(_pile_laid)


@fold.on(moves.MoneyChanged)
def _money_changed(board: Board, event: moves.MoneyChanged) -> None:
    board.money += event.amount


@fold.on(moves.IncomeMoved)
def _income_moved(board: Board, event: moves.IncomeMoved) -> None:
    require(board.atlas.income_level(event.space) == event.level, "income level")
    board.income_space = event.space


@fold.on(moves.CardsTaken)
def _cards_taken(board: Board, event: moves.CardsTaken) -> None:
    for card in event.cards:
        board.piles[PLAYER_DECK].take(card)
    board.hand = sorted([*board.hand, *event.cards])


@fold.on(moves.CardSpent)
def _card_spent(board: Board, event: moves.CardSpent) -> None:
    board.hand.remove(event.card)
    board.piles[PLAYER_DECK].discards.append(event.card)


@fold.on(moves.HandSet)
def _hand_set(board: Board, event: moves.HandSet) -> None:
    board.hand = sorted(event.cards)


@fold.on(moves.TileRemoved)
def _tile_removed(board: Board, event: moves.TileRemoved) -> None:
    del board.tiles[event.tile.town, event.tile.slot]


@fold.on(moves.EraEnded)
def _era_ended(board: Board, event: moves.EraEnded) -> None:
    if event.era == "canal":
        board.links.clear()
    board.scored_rails = tuple(board.links)
    board.hand.clear()
    board.top_card_named = None


@fold.on(moves.TileSet)
def _tile_set(board: Board, event: moves.TileSet) -> None:
    _put(board, event.tile)


@fold.on(moves.LinkSet)
def _link_set(board: Board, event: moves.LinkSet) -> None:
    require(event.ends in board.atlas.lines, f"no line {event.ends}")
    board.scored_rails = tuple(ends for ends in board.scored_rails if ends != event.ends)
    if event.owner is None:
        del board.links[event.ends]
    else:
        board.links[event.ends] = event.owner


@fold.on(moves.MarketSet)
def _market_set(board: Board, event: moves.MarketSet) -> None:
    _fill_market(board, event.resource, event.cubes)


@fold.on(moves.MarkerSet)
def _marker_set(board: Board, event: moves.MarkerSet) -> None:
    board.marker = event.space


@fold.on(moves.MatSet)
def _mat_set(board: Board, event: moves.MatSet) -> None:
    sizes = {industry: len(stack) for industry, stack in board.atlas.stacks.items()}
    require({name: len(counts) for name, counts in event.mat.items()} == sizes, "mat")
    board.mats[event.owner] = dict(event.mat)


def _put(board: Board, tile: Tile) -> None:
    require(1 <= tile.slot <= len(board.atlas.places[tile.town].slots), f"slot of {tile.town}")
    require(0 <= tile.cubes <= board.kind_of(tile).cubes, f"cubes in {tile.town}")
    board.tiles[tile.town, tile.slot] = tile


def _found(board: Board, tile: Tile) -> Tile:
    require(board.tiles.get((tile.town, tile.slot)) == tile, f"no such tile in {tile.town}")
    return tile


def _remove_cubes(board: Board, source: Tile, cubes: int) -> None:
    _put(board, replace(_found(board, source), cubes=source.cubes - cubes))


def _fill_market(board: Board, resource: Resource, cubes: int) -> None:
    require(0 <= cubes <= len(board.atlas.components.market_prices), f"{resource} market")
    board.markets[resource] = cubes


def _take_off_mat(board: Board, owner: Owner, industry: Industry, level: int) -> None:
    counts = list(board.mats[owner][industry])
    index = level - board.atlas.stacks[industry][0].level
    require(counts[index] > 0, f"no {industry} {level} on the mat")
    counts[index] -= 1
    board.mats[owner][industry] = tuple(counts)
