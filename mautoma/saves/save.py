"""One saved game as it was when opened: its current branch, and views of any moment."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from events.core import Answered, Event, Started
from events.log import Log, LogError, Trouble
from events.refusal import Refused
from events.rows import HeadMove, Row
from mautoma import games
from mautoma.engine.game import Game
from mautoma.engine.refusal import Cause
from mautoma.saves.folder import title_of
from projections.branches import Branch, fold_branches
from projections.state import Misfit, State
from projections.steps import Step, fold_steps


class Save:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.name = log.path.stem
        self.game: Game[Any] = games.load(title_of(log))
        self.moves = log.moves()
        if not self.moves:
            raise LogError(Trouble.DAMAGED, log.path, "no branch")
        self.line = log.line(self.head.event, self.game.codec)
        self.state: State = self.fold(self.line)

    @property
    def head(self) -> HeadMove:
        return self.moves[-1]

    @property
    def branches(self) -> dict[str, Branch]:
        return fold_branches(self.moves)

    @property
    def started(self) -> Started:
        started = self.line[0].event
        assert isinstance(started, Started)
        return started

    @property
    def steps(self) -> list[Step]:
        return fold_steps(self.line)

    @property
    def open_answers(self) -> list[Row]:
        """The answers at the end of the line, whose step is not whole yet."""
        return self.line[len(self.through(self.state.step)) :]

    @property
    def kept_answers(self) -> list[Row]:
        return self.log.by_id(self.head.kept, self.game.codec) if self.head.kept else []

    @cached_property
    def remembered(self) -> list[Event]:
        types = [kind.type_name() for kind in self.game.remembered]
        return [row.event for row in self.log.everything(self.game.codec, types)] if types else []

    def recorded_answers(self) -> dict[tuple[str, str], str]:
        events = (row.event for row in (*self.kept_answers, *self.open_answers))
        return {event.key: event.words for event in events if isinstance(event, Answered)}

    def through(self, step: int) -> Sequence[Row]:
        """The line up to just after a step."""
        if not 1 <= step <= self.state.step:
            raise Refused(Cause.NO_SUCH_STEP, step=step, last=self.state.step)
        end = len(self.line)
        while self.line[end - 1].step > step:
            end -= 1
        return self.line[:end]

    def state_at(self, step: int | None) -> State:
        return self.state if step in (None, self.state.step) else self.fold(self.through(step or 0))

    def fold(self, rows: Iterable[Row]) -> State:
        try:
            state: State = self.game.fold(row.event for row in rows)
        except Misfit as error:
            raise LogError(Trouble.DAMAGED, self.log.path, str(error)) from error
        if not state.step:
            raise LogError(Trouble.DAMAGED, self.log.path, "no set-up")
        return state
