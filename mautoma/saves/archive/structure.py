"""Checking that the events and heads of an export form a game, before anything is written."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy

from events.core import FORMAT, Answered, Fixed, Input, PileShuffled, Resigned, Started, StepEnded
from events.refusal import Refused
from events.rows import HeadMove, Row
from mautoma.engine.ruleset import AnyRules
from mautoma.saves import names
from mautoma.saves.archive.inspection import Doubt, Inspector, InvalidRow
from projections.state import State, require


def check_rows(rules: AnyRules, rows: Sequence[Row], moves: Sequence[HeadMove]) -> list[Doubt]:
    """Raise `InvalidRow` for what cannot be, and give the steps that the rules do not vouch for."""
    children: dict[int, list[Row]] = defaultdict(list)
    for index, row in enumerate(rows):
        if row.id != index + 1:
            raise InvalidRow(index, f"event {index + 1} is missing")
        if not (row.parent is None if index == 0 else 0 < (row.parent or 0) < row.id):
            raise InvalidRow(index, "its parent does not come before it")
        children[row.parent or 0].append(row)
    _longest_last(rows, children)
    inspector = Inspector(rules, rows)
    resting = _fold_tree(inspector, children) if rows else set()
    for index, move in enumerate(moves):
        answers = all(n in resting and isinstance(rows[n - 1].event, Answered) for n in move.kept)
        if move.id != index + 1:
            raise InvalidRow(index, f"head move {index + 1} is missing", is_head=True)
        is_placed = move.event in resting
        if move.action == "forget":
            is_placed = 0 < move.event <= len(rows)
        if move is moves[-1] and move.action in ("forget", "delete"):
            raise InvalidRow(index, "it leaves no current branch", is_head=True)
        if not is_placed or not answers or not _is_branch_name(move.branch):
            raise InvalidRow(index, "it names no branch or no step", is_head=True)
    return sorted(inspector.doubts)


def _longest_last(rows: Sequence[Row], children: dict[int, list[Row]]) -> None:
    """Folding the short side of each fork first keeps few copies of the state alive at once."""
    sizes = [1] * (len(rows) + 1)
    for row in reversed(rows):
        sizes[row.parent or 0] += sizes[row.id]
    for followers in children.values():
        followers.sort(key=lambda row: -sizes[row.id])


def _fold_tree(inspector: Inspector, children: dict[int, list[Row]]) -> set[int]:
    """Fold every line once, and give the events at which a head may rest.

    Each fork holds the state there, the state before the step that it lies in, and what follows.
    """
    rows, resting = inspector.rows, set()
    state = _begun(inspector)
    forks = [(state, deepcopy(state), children[1])]
    while forks:
        state, before, followers = forks.pop()
        if not followers:
            continue
        row = followers.pop()
        if followers:
            forks.append((state, before, followers))
            state = deepcopy(state)
        with inspector.blaming(row):
            _check_place(state, row, rows[(row.parent or 1) - 1], row.parent in resting)
            inspector.check_event(state, row)
            state.apply(row.event)
            if isinstance(row.event, StepEnded):
                inspector.check_step(before, row)
        if row.step == state.step:
            before = deepcopy(state)
        if row.step == state.step or isinstance(row.event, Answered):
            resting.add(row.id)
        forks.append((state, before, children[row.id]))
    return resting


def _begun(inspector: Inspector) -> State:
    root = inspector.rows[0]
    with inspector.blaming(root):
        started = root.event
        is_start = isinstance(started, Started) and started.format <= FORMAT and root.step == 1
        require(is_start, "the game has no start")
        state: State = inspector.rules.begin(started)
        inspector.check_event(state, root)
    return state


def _check_place(state: State, row: Row, parent: Row, after_rest: bool) -> None:
    event = row.event
    if row.step == state.step:
        is_interlude = isinstance(event, Input | PileShuffled)
        is_interlude &= not isinstance(event, Answered | Fixed | Resigned)
        require(is_interlude and parent.step == row.step, f"step {row.step} has ended")
    else:
        require(row.step == state.step + 1, f"step {row.step} after step {state.step}")
        require(not state.over or isinstance(event, StepEnded), "the game has ended")
        require(after_rest or not isinstance(event, Input), "an input in the middle of a step")


def _is_branch_name(name: str) -> bool:
    try:
        return names.branch_name(name) == name
    except Refused:
        return False
