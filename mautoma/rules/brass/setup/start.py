"""Starting a game (§5), from the usual set-up or from a position."""

from events.brass.components import Authority, Hand, MapName, Mat, TurnOrder
from events.brass.moves import GameStarted, Options, Spent, TurnOrderSet, TurnPassed
from events.brass.position import Position
from events.core import FORMAT, Difficulty, Source
from events.refusal import Refused
from mautoma.engine.choices import Choices, settle
from mautoma.engine.faults import Fault
from mautoma.engine.piles import listed, on_top
from mautoma.engine.refusal import Illegal, suggesting
from mautoma.engine.turn import Turn
from mautoma.notation.brass import vocabulary
from mautoma.notation.words import Words
from mautoma.rules.brass.actions import hand
from mautoma.rules.brass.automa.deck import prepare_deck
from mautoma.rules.brass.board.income import earn
from mautoma.rules.brass.board.selling import shuffle_distant_tiles
from mautoma.rules.brass.codes import Breach, Reason
from mautoma.rules.brass.rounds.clock import actions_in, cards_to_come
from mautoma.rules.brass.rounds.eras import end_game
from mautoma.rules.brass.setup import placing, printed
from mautoma.version import __version__
from projections.brass.board import AUTOMA_DECK, DISTANT_DECK, PLAYER_DECK, Board


class BrassChoices(Choices, frozen=True):
    difficulty: Difficulty | None = None
    map: MapName | None = None
    cards: Source | None = None
    hand: Hand | None = None
    mat: str | None = None
    follow: Authority | None = None
    order: TurnOrder | None = None
    position: Position | None = None


def start(seed: str, choices: BrassChoices) -> GameStarted:
    """The first event, with each option settled."""
    at, usual = choices.position or Position(), Options()
    with suggesting('--mat "cotton 1 2 3 3 shipyard 0 2 2"'):
        mat = None if choices.mat is None else read_mat(choices.mat)
    if mat and at.automa.mat:
        raise Refused(Fault.OPTION_CONFLICT, option="--mat", value="automa.mat")
    has_cards = at.player.hand or listed(at.player.deck)
    options = Options(
        map=settle("map", choices.map, at.map, usual.map),
        difficulty=settle("difficulty", choices.difficulty, at.difficulty, usual.difficulty),
        cards=choices.cards or usual.cards,
        hand=settle("hand", choices.hand, "dealt" if has_cards else None, usual.hand),
        mat=mat,
        follow=settle("follow", choices.follow, at.follow, usual.follow),
        order=settle("order", choices.order, _order_in(at), usual.order),
    )
    components = printed.components(options.map)
    return GameStarted(FORMAT, __version__, seed, options, components, choices.position)


def _order_in(at: Position) -> TurnOrder | None:
    """A position with sums spent, or with the Mautoma first, can only go by spending."""
    if at.first == "player" and not (at.player.spent or at.automa.spent):
        return at.order
    if at.order == "fixed":
        raise Illegal(Breach.ORDER_IS_FIXED)
    return "spent"


def choices_of(options: Options) -> BrassChoices:
    """The choices that give these options. A variant is named only if it is in play."""
    stacks = (
        f"{name} {' '.join(map(str, counts))}" for name, counts in (options.mat or {}).items()
    )
    mat = " ".join(stacks) or None
    follow = None if options.follow == "rulebook" else options.follow
    order = None if options.order == "fixed" else options.order
    return BrassChoices(
        options.difficulty, options.map, options.cards, options.hand, mat, follow, order
    )


def read_mat(text: str) -> Mat:
    """`cotton 2 2 3 3 port 0 1 2 2`: the stacks that differ from the difficulty's."""
    words = Words(text)
    mat: Mat = {}
    while words or not mat:
        industry = words.pick(vocabulary.INDUSTRIES)
        counts = []
        while words.at_number():
            counts.append(words.number(0, 9))
        mat[industry] = tuple(counts)
    return mat


def set_up(turn: Turn[Board], started: GameStarted) -> None:
    at = started.position or Position()
    _set_clock(turn, at)
    _lay_sides(turn, at)
    _lay_map(turn, at)
    _lay_piles(turn, at)
    if turn.state.options.hand == "dealt":
        _deal_hand(turn, at)
    if at.phase == "over":
        end_game(turn)


def _set_clock(turn: Turn[Board], at: Position) -> None:
    left = 0
    if at.phase == "turns" and at.to_move != "automa":
        most = actions_in(at.era, at.round)
        left = at.actions_left or most
        if left > most:
            raise Refused(Fault.KEY_RANGE, key="actions_left", number=left, low=1, high=most)
    to_move = at.to_move if at.phase == "turns" else None
    turn.emit(TurnPassed(at.era, at.round, at.phase, to_move or "player", left))
    if turn.state.options.order == "spent":
        turn.emit(TurnOrderSet(at.first, 0, 0))
        turn.emit(Spent("automa", at.automa.spent))
        turn.emit(Spent("player", at.player.spent))


def _lay_sides(turn: Turn[Board], at: Position) -> None:
    board = turn.state
    components = board.atlas.components
    whole = {name: tuple(k.count for k in stack) for name, stack in board.atlas.stacks.items()}
    automa_mat = printed.automa_mat(board.options.difficulty) | (board.options.mat or {})
    placing.place_mat(turn, "automa", automa_mat | (at.automa.mat or {}))
    placing.place_mat(turn, "player", whole | (at.player.mat or {}))
    turn.score("automa", at.automa.points, Reason.START)
    turn.score("player", at.player.points, Reason.START)
    earn(turn, _or(at.player.money, components.money), "start")
    placing.place_income(turn, _or(at.player.income_space, components.income.start_space))


def _lay_map(turn: Turn[Board], at: Position) -> None:
    full = len(turn.state.atlas.components.market_prices)
    placing.place_market(turn, "coal", _or(at.coal_market, full))
    placing.place_market(turn, "iron", _or(at.iron_market, full))
    placing.place_marker(turn, at.distant_marker)
    for tile in sorted(at.tiles, key=lambda tile: tile.slot is None):
        placing.place_tile(turn, tile)
    for link in at.links:
        start, end = map(vocabulary.places(turn.state).named, link.ends)
        placing.place_link(turn, start, end, link.owner)


def _lay_piles(turn: Turn[Board], at: Position) -> None:
    piles = turn.state.piles
    prepare_deck(turn)
    shuffle_distant_tiles(turn)
    if (top := listed(at.automa_deck)) or at.automa_discards:
        cards = on_top("automa_deck", piles[AUTOMA_DECK].cards, top, at.automa_discards)
        layers = at.automa_layers if top else ()
        if layers and (sum(layers) != len(cards) or not all(layers)):
            layers = ()
        turn.stack(AUTOMA_DECK, cards, at.automa_discards, layers)
    if (top := listed(at.distant_deck)) or at.distant_discards:
        cards = on_top("distant_deck", piles[DISTANT_DECK].cards, top, at.distant_discards)
        turn.stack(DISTANT_DECK, cards, at.distant_discards)


def _deal_hand(turn: Turn[Board], at: Position) -> None:
    board = turn.state
    needed, size = cards_to_come(board), board.atlas.components.hand_size
    if board.actions_left == 1 and actions_in(board.era, board.round) == 2:
        size -= 1
    name = vocabulary.cards(board).named
    held = [name(card) for card in at.player.hand]
    top = [*held, *(name(str(card)) for card in listed(at.player.deck))]
    if len(held) > board.atlas.components.hand_size:
        raise Refused(Fault.KEY_RANGE, key="player.hand", number=len(held), low=0, high=size)
    if top:
        turn.shuffle_all(PLAYER_DECK, hand.all_cards(board))
        cards = on_top("player.hand", board.piles[PLAYER_DECK].cards, list(top), ())
        turn.stack(PLAYER_DECK, cards[: max(needed, len(top))])
    else:
        hand.shuffle_era_deck(turn)
    hand.refill_hand(turn, max(len(held), board.actions_left, min(2, needed)) if held else size)


def _or(value: int | None, default: int) -> int:
    return default if value is None else value
