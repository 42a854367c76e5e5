"""Giving new events their place in the log, and their time."""

from collections.abc import Iterable
from datetime import UTC, datetime

from events.core import Event, StepEnded
from events.rows import Row


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def chained(
    events: Iterable[Event], first_id: int, parent: int | None, step: int, asides: int = 0
) -> list[Row]:
    """Rows for events that come after whole step `step`.

    The first `asides` of them are reseeds or box facts, which lie between steps.
    """
    rows: list[Row] = []
    at = now()
    for number, event in enumerate(events):
        rows.append(Row(first_id + number, parent, step + (number >= asides), event, at))
        parent = rows[-1].id
        step += isinstance(event, StepEnded)
    return rows
