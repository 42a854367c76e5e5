"""`why`: an automa's turn as the record that its decisions left."""

from typing import Annotated

import typer

from cli.terminal import options
from cli.terminal.context import Context
from cli.terminal.reply import Reply, Report
from cli.wording.explanation import explanation
from cli.wording.language import _
from cli.wording.narration import narrate
from events.core import Decided
from mautoma import Session, View
from mautoma.api.results import StepEvents

Step = Annotated[int | None, typer.Argument(metavar="STEP", help="Which step, as in `log`.")]


class StepExplained(Reply):
    """`step` is None while the Mautoma has not moved."""

    session: Session
    view: View
    step: StepEvents | None

    def print(self, context: Context) -> None:
        out = context.out
        if self.step:
            out.say(
                f"[{self.step.number}] {narrate(self.session, self.step).heading}", "bold", hang=5
            )
            for line in self._lines(context) or [_("The Mautoma decided nothing in this step.")]:
                out.say(f"  {line}", hang=6)
        else:
            out.say(_("The Mautoma has not moved yet."), "bold")
        if self.session.open_step and not context.request.inside_play:
            out.say(_("A question is open: {cmd}next", cmd=context.prefix), "cyan")

    def report(self, context: Context) -> Report:
        ladders = [e for e in self.step.events if isinstance(e, Decided)] if self.step else []
        why = {
            "step": self.step and self.step.number,
            "lines": self._lines(context),
            "ladders": self.session.shown(ladders),
        }
        return Report({"why": why}, state=self.view.state)

    def _lines(self, context: Context) -> list[str]:
        return list(explanation(context.wording, self.step.events if self.step else ()))


def why(context: Context, step: Step = None, at: options.At = None) -> Reply:
    """Explain the Mautoma's last turn: each option, and the rule that dropped it.

    Example:
      mautoma GAME why
    """
    session = context.open()
    view, number = session.at(at), session.last_automa_step(at) if step is None else step
    return StepExplained(
        session, view, None if number is None else list(session.history(number))[-1]
    )
