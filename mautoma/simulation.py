"""Playing many games with no player, to check the rules and to measure them."""

from mautoma.api.simulate import Findings, Plan, Player, make_plan, mean, play_all
from mautoma.engine.simulation import Violation

__all__ = ["Findings", "Plan", "Player", "Violation", "make_plan", "mean", "play_all"]
