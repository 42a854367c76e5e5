"""The points of each seat, step by step, as the coordinates of a line chart."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from mautoma import Session
from mautoma.values import Scores, StepEnded

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 330, 190, 34, 320, 10, 166
_GRID_LINES, _ROUND_NUMBER = 4, 5

Point = tuple[float, float]


class Chart(NamedTuple):
    """`xs` holds each step's place, and `grid` the height of some round numbers of points."""

    xs: Sequence[float]
    grid: dict[int, float]
    curves: dict[str, list[Point]]
    size: Point = (WIDTH, HEIGHT)
    left: float = LEFT
    right: float = RIGHT
    top: float = TOP
    bottom: float = BOTTOM


def chart(session: Session) -> Chart:
    totals = _totals_by_step(session)
    highest = max((points for step in totals for points in step.values()), default=0)
    spacing = _ROUND_NUMBER * max(ceil(highest / _GRID_LINES / _ROUND_NUMBER), 1)

    def y(points: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * points / (spacing * _GRID_LINES), 1)

    gaps = max(len(totals) - 1, 1)
    xs = [round(LEFT + (RIGHT - LEFT) * index / gaps, 1) for index in range(len(totals))]
    curves = {
        seat: [(x, y(step[seat])) for x, step in zip(xs, totals, strict=True) if seat in step]
        for seat in totals[-1]
    }
    return Chart(xs, {n * spacing: y(n * spacing) for n in range(_GRID_LINES + 1)}, curves)


def _totals_by_step(session: Session) -> list[dict[str, int]]:
    scores, totals = Scores(), []
    for row in session.rows():
        scores.apply(row.event)
        if isinstance(row.event, StepEnded):
            totals.append(dict(scores.totals))
    return totals
