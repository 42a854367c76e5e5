"""The events and the parts of a state that both games share."""

from events.core import (
    PLAYER,
    Answered,
    Decided,
    Fixed,
    Input,
    PointsScored,
    Reseeded,
    Resigned,
    Started,
    StepEnded,
)
from projections.piles import Pile
from projections.scores import Scores
from projections.steps import fold_steps

__all__ = [
    "PLAYER",
    "Answered",
    "Decided",
    "Fixed",
    "Input",
    "Pile",
    "PointsScored",
    "Reseeded",
    "Resigned",
    "Scores",
    "Started",
    "StepEnded",
    "fold_steps",
]
