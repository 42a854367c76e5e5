"""The score view."""

from collections.abc import Iterable

import msgspec

from events.core import PLAYER, Event, GameEnded, PointsScored, Resigned


class Scores(msgspec.Struct):
    """A seat that never scored, not even 0, is one whose points the program does not keep."""

    totals: dict[str, int] = {}
    by_reason: dict[str, dict[str, int]] = {}
    verdict: str | None = None
    resigned: bool = False

    @property
    def is_win(self) -> bool:
        """Whether the player has won. A draw or a tie is no win."""
        return self.verdict not in (None, "loss", "draw", "tie")

    @property
    def margin(self) -> int | None:
        """The player's lead over the best automa, if the program keeps the points of both."""
        others = [points for seat, points in self.totals.items() if seat != PLAYER]
        return self.totals[PLAYER] - max(others) if others and PLAYER in self.totals else None

    def add(self, event: PointsScored) -> None:
        self.totals[event.seat] = self.totals.get(event.seat, 0) + event.points
        reasons = self.by_reason.setdefault(event.seat, {})
        reasons[event.reason] = reasons.get(event.reason, 0) + event.points


def fold_scores(events: Iterable[Event]) -> Scores:
    scores = Scores()
    for event in events:
        if isinstance(event, PointsScored):
            scores.add(event)
        elif isinstance(event, GameEnded):
            scores.verdict = event.verdict
        elif isinstance(event, Resigned):
            scores.resigned = True
    return scores
