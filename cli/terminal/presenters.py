"""The two ways to show a reply. No command asks which is in use."""

import json
from typing import TYPE_CHECKING, Any, Protocol

from cli.terminal.display.output import write_bytes
from cli.terminal.reply import Reply, Report, Waiting
from events.core import Event
from mautoma import Question, Session

if TYPE_CHECKING:
    from cli.terminal.context import Context


class Presenter(Protocol):
    def show(self, reply: Reply) -> None:
        """Take a part of a command's reply."""

    def finish(self, reply: Reply) -> None:
        """Take the last part."""


class TextPresenter:
    """Prints each part as it comes."""

    def __init__(self, context: "Context") -> None:
        self._context = context

    def show(self, reply: Reply) -> None:
        reply.print(self._context)

    finish = show


class JsonPresenter:
    """Prints one object at the end: the last part's fields, with the events of all parts."""

    def __init__(self, context: "Context") -> None:
        self._context = context
        self._events: list[Event] = []

    def show(self, reply: Reply) -> None:
        self._events += reply.report(self._context).events

    def finish(self, reply: Reply) -> None:
        report, session = reply.report(self._context), self._context.session
        fields: dict[str, object] = {}
        if session:
            fields = self._game(session, report)
        elif report.waiting:
            fields = {"question": self._question(report.waiting.question)}
        write_bytes(json.dumps({**fields, **report.fields}).encode() + b"\n")

    def _game(self, session: Session, report: Report) -> dict[str, object]:
        state, waiting = report.state or session.state, report.waiting
        if waiting is None and state.step == session.step and (step := session.open_step):
            waiting = Waiting(session.question, step.events)
        question, pending = waiting or Waiting()
        peek = self._context.request.peek
        return {
            "game": session.title,
            "name": session.name,
            "seed": state.seed,
            "branch": session.branch_name,
            "step": state.step,
            "to_move": state.to_move,
            "over": state.over,
            "events": session.shown([*self._events, *report.events], peek=peek),
            "pending": session.shown(pending, peek=peek),
            "question": self._question(question),
        }

    def _question(self, question: Question[Any] | None) -> dict[str, object] | None:
        if question is None:
            return None
        worded = self._context.wording.questions.worded(question)
        return {
            "id": question.id,
            "text": "\n".join([worded.text, *worded.notes]),
            "choices": question.choices and list(question.choices),
            "example": question.example,
            "default": question.default,
        }
