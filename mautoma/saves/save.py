"""One saved game as it was when opened: its current branch, and views of any moment."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from events.core import Answered, Event, Started
from events.log import Log, LogError, Trouble
from events.refusal import Refused
from events.rows import HeadMove, Row
from mautoma import games
from mautoma.engine.refusal import Cause
from mautoma.engine.ruleset import AnyGame
from mautoma.saves.folder import title_of
from projections.branches import Branch, fold_branches
from projections.state import InvalidEvent, State
from projections.steps import Step, fold_steps


class Save:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.name = log.path.stem
        with log.snapshot() as snapshot:
            self.settings = snapshot.settings()
            self.game: AnyGame = games.load(title_of(snapshot))
            self.head_moves = snapshot.head_moves()
            if not self.head_moves:
                raise LogError(Trouble.DAMAGED, log.path, "no branch")
            self.rows = snapshot.rows_to(self.head.event, self.game.codec)
        self.state: State = self.fold(self.rows)

    @property
    def head(self) -> HeadMove:
        return self.head_moves[-1]

    @property
    def branches(self) -> dict[str, Branch]:
        return fold_branches(self.head_moves)

    @property
    def started(self) -> Started:
        started = self.rows[0].event
        assert isinstance(started, Started)
        return started

    @property
    def steps(self) -> list[Step]:
        return fold_steps(self.rows)

    @property
    def open_answers(self) -> list[Row]:
        """The answers at the end of the line, whose step is not whole yet."""
        return self.rows[len(self.through(self.state.step)) :]

    @property
    def set_aside_answers(self) -> list[Row]:
        return self.log.by_id(self.head.kept, self.game.codec) if self.head.kept else []

    @cached_property
    def remembered(self) -> list[Event]:
        types = [kind.type_name() for kind in self.game.remembered]
        return [row.event for row in self.log.everything(self.game.codec, types)] if types else []

    def recorded_answers(self) -> dict[tuple[str, str], str]:
        events = (row.event for row in (*self.set_aside_answers, *self.open_answers))
        return {event.key: event.words for event in events if isinstance(event, Answered)}

    def through(self, step: int) -> Sequence[Row]:
        """The line up to just after a step."""
        if not 1 <= step <= self.state.step:
            raise Refused(Cause.NO_SUCH_STEP, step=step, last=self.state.step)
        end = len(self.rows)
        while self.rows[end - 1].step > step:
            end -= 1
        return self.rows[:end]

    def state_at(self, step: int | None) -> State:
        return self.state if step in (None, self.state.step) else self.fold(self.through(step or 0))

    def fold(self, rows: Iterable[Row]) -> State:
        try:
            state: State = self.game.fold(row.event for row in rows)
        except InvalidEvent as error:
            raise LogError(Trouble.DAMAGED, self.log.path, str(error)) from error
        if not state.step:
            raise LogError(Trouble.DAMAGED, self.log.path, "no set-up")
        return state
