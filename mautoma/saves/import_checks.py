"""Checking that the events and heads of an export form a game, before anything is written."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy

from events.core import FORMAT, Answered, Fixed, Input, PileShuffled, Started, StepEnded
from events.refusal import Refused
from events.rows import HeadMove, Row
from mautoma.engine.game import AnyGame
from mautoma.saves import names
from projections.state import InvalidEvent, State, require


class InvalidRow(Exception):
    """`index` counts among the heads if `is_head`, else among the events."""

    def __init__(self, index: int, detail: str, *, is_head: bool = False) -> None:
        super().__init__(detail)
        self.index, self.detail, self.is_head = index, detail, is_head


def check_rows(game: AnyGame, rows: Sequence[Row], moves: Sequence[HeadMove]) -> None:
    children: dict[int, list[Row]] = defaultdict(list)
    for index, row in enumerate(rows):
        if row.id != index + 1:
            raise InvalidRow(index, f"event {index + 1} is missing")
        if not (row.parent is None if index == 0 else 0 < (row.parent or 0) < row.id):
            raise InvalidRow(index, "its parent does not come before it")
        children[row.parent or 0].append(row)
    _longest_last(rows, children)
    resting = _fold_tree(game, rows, children) if rows else set()
    for index, move in enumerate(moves):
        answers = all(n in resting and isinstance(rows[n - 1].event, Answered) for n in move.kept)
        if move.id != index + 1:
            raise InvalidRow(index, f"head move {index + 1} is missing", is_head=True)
        if move.event not in resting or not answers or not _is_branch_name(move.branch):
            raise InvalidRow(index, "it names no branch or no step", is_head=True)


def _longest_last(rows: Sequence[Row], children: dict[int, list[Row]]) -> None:
    """Folding the short side of each fork first keeps few copies of the state alive at once."""
    sizes = [1] * (len(rows) + 1)
    for row in reversed(rows):
        sizes[row.parent or 0] += sizes[row.id]
    for followers in children.values():
        followers.sort(key=lambda row: -sizes[row.id])


def _fold_tree(game: AnyGame, rows: Sequence[Row], children: dict[int, list[Row]]) -> set[int]:
    """Fold every line once, and give the events at which a head may rest."""
    root = rows[0]
    if not isinstance(root.event, Started) or root.event.format > FORMAT or root.step != 1:
        raise InvalidRow(0, "the game has no start")
    resting: set[int] = set()
    try:
        forks: list[tuple[State, list[Row]]] = [(game.begin(root.event), children[root.id])]
    except InvalidEvent as error:
        raise InvalidRow(0, str(error)) from error
    while forks:
        state, followers = forks.pop()
        if not followers:
            continue
        row = followers.pop()
        if followers:
            forks.append((state, followers))
            state = deepcopy(state)
        try:
            if _follows(game, state, row, row.parent in resting, rows[(row.parent or 1) - 1]):
                resting.add(row.id)
        except (InvalidEvent, LookupError, StopIteration) as error:
            raise InvalidRow(row.id - 1, str(error)) from error
        forks.append((state, children[row.id]))
    return resting


def _follows(game: AnyGame, state: State, row: Row, after_rest: bool, parent: Row) -> bool:
    event = row.event
    between_steps = row.step == state.step
    if between_steps:
        interlude = isinstance(event, Input | PileShuffled) and not isinstance(
            event, Answered | Fixed
        )
        require(interlude and parent.step == row.step, f"step {row.step} has ended")
    else:
        require(row.step == state.step + 1, f"step {row.step} after step {state.step}")
        require(not state.over or isinstance(event, StepEnded), "the game has ended")
        require(after_rest or not isinstance(event, Input), "an input in the middle of a step")
    state.apply(event)
    if isinstance(event, StepEnded) and event.step == 1:
        game.position(state)
    return between_steps or isinstance(event, StepEnded | Answered)


def _is_branch_name(name: str) -> bool:
    try:
        return names.branch_name(name) == name
    except Refused:
        return False
