"""One branch, read as steps."""

from collections.abc import Iterable

import msgspec

from events.core import Answered, Event, Input, StepEnded, StepKind
from events.rows import Row


class Step(msgspec.Struct):
    """A whole step. `after` holds what came between it and the next: reseeds and box facts."""

    number: int
    kind: StepKind
    seat: str | None
    events: list[Event]
    after: list[Event] = []

    @property
    def answers(self) -> list[Answered]:
        return [event for event in self.events if isinstance(event, Answered)]

    @property
    def interludes(self) -> list[list[Event]]:
        """What came between this step and the next: each input, with what followed from it."""
        groups: list[list[Event]] = []
        for event in self.after:
            if isinstance(event, Input) or not groups:
                groups.append([])
            groups[-1].append(event)
        return groups


def fold_steps(rows: Iterable[Row]) -> list[Step]:
    """The whole steps among the rows. Answers to a step that is still open are left out."""
    steps: list[Step] = []
    gathered: list[Event] = []
    for row in rows:
        event = row.event
        if steps and row.step == steps[-1].number:
            steps[-1].after.append(event)
            continue
        gathered.append(event)
        if isinstance(event, StepEnded):
            steps.append(Step(event.step, event.kind, event.seat, gathered))
            gathered = []
    return steps
