"""The values that describe an amendment: the answers on offer, and what changing one does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple, cast

import msgspec

from events.core import Answered, Decided, Event, RulingApplied
from events.refusal import Refused
from mautoma.api.results import HeadChange, S, StepEvents
from mautoma.notation.question import Question
from mautoma.saves.codes import Obstacle
from mautoma.saves.inputs import questions_in, typed_in
from mautoma.saves.save import Save


class GivenAnswer(NamedTuple, Generic[S]):
    """An answer or a fix that `Session.amend` can change. `which` counts from 1 in its step."""

    step: int
    which: int
    words: str
    question: Question[Any] | None
    """None for a fix, and for a question that a corrected rule no longer asks."""
    table: S
    """The state in which it was given."""
    is_fix: bool


class ChangedMove(NamedTuple, Generic[S]):
    """An automa's turn on the old line and on the new. None where that line has not reached it."""

    old: StepEvents[S] | None
    new: StepEvents[S] | None


class Amendment(NamedTuple, Generic[S]):
    """What changing a past answer does. For printed facts `step` is 1, and there are no words."""

    step: int
    was: str
    now: str
    moves: Sequence[ChangedMove[S]]
    change: HeadChange[S]
    """From the old line to the new. It leaves out the events that both have."""
    kept_as: str
    """The branch that holds the old line."""
    events: Sequence[Event]
    """What was appended to the log."""
    warning: Refused | None = None
    """Why the box file could not take a printed fact. The game has it all the same."""

    @property
    def old_scores(self) -> dict[str, int | None]:
        return self.change.old_table.points()

    @property
    def new_scores(self) -> dict[str, int | None]:
        return self.change.new_table.points()


def answers_in(save: Save, step: int) -> list[GivenAnswer[Any]]:
    asked, answers = questions_in(save, step), []
    for which, event in enumerate(typed_in(save, step), start=1):
        found = asked.get(event.key) if isinstance(event, Answered) else None
        question, table = found[:2] if found else (None, save.state_at(step - 1))
        is_fix = not isinstance(event, Answered)
        answers.append(GivenAnswer(step, which, event.words, question, table, is_fix))
    return answers


def chosen_answer(save: Save, step: int, which: int | None) -> GivenAnswer[Any]:
    """Find the answer that is meant. `which` may be left out where the step has only one."""
    if not (answers := answers_in(save, step)):
        raise Refused(Obstacle.NO_ANSWER_IN_STEP, step=step)
    if which is None and answers[1:]:
        raise Refused(Obstacle.SAY_WHICH_ANSWER, step=step, count=len(answers))
    if which is not None and not 1 <= which <= len(answers):
        raise Refused(Obstacle.NO_SUCH_ANSWER, step=step, which=which, count=len(answers))
    return answers[(which or 1) - 1]


def changed_moves(
    old: Sequence[StepEvents[S]], new: Sequence[StepEvents[S]]
) -> Iterator[ChangedMove[S]]:
    """Pair each automa's turns in order, and give the pairs that differ in more than reasons."""
    before, after = _automa_turns(old), _automa_turns(new)
    for turn in before | after:
        pair = ChangedMove(before.get(turn), after.get(turn))
        if _effects(pair.old) != _effects(pair.new):
            yield pair


def net_change(change: HeadChange[S]) -> HeadChange[S]:
    """Leave out what both lines did, so that nothing is put back only to be taken again."""
    return change._replace(
        undone=_not_among(change.undone, change.redone),
        redone=_not_among(change.redone, change.undone),
        old_moves=_not_among(change.old_moves, change.new_moves),
        new_moves=_not_among(change.new_moves, change.old_moves),
    )


def _not_among(events: Sequence[Event], others: Sequence[Event]) -> list[Event]:
    """Take `others` from `events`, each as often as it occurs."""
    spare, left = Counter(map(msgspec.json.encode, others)), []
    for event in events:
        spare[key := msgspec.json.encode(event)] -= 1
        if spare[key] < 0:
            left.append(event)
    return left


def _automa_turns(steps: Sequence[StepEvents[S]]) -> dict[tuple[str, int], StepEvents[S]]:
    played, turns = Counter[str](), {}
    for step in steps:
        if step.kind == "automa":
            played[seat := cast("str", step.seat)] += 1
            turns[seat, played[seat]] = step
    return turns


def _effects(step: StepEvents[Any] | None) -> list[Event] | None:
    return step and [e for e in step.events if not isinstance(e, Decided | RulingApplied)]
