"""`log`: the game so far."""

from cli.terminal.arguments import options
from cli.terminal.context import Context, Reply
from cli.terminal.display.steps import print_step
from cli.terminal.replies.status import print_status
from cli.terminal.report import Report
from mautoma import Session
from mautoma.wording.narration import story


class Logged(Reply):
    session: Session
    at: int | None

    def print(self, context: Context) -> None:
        for told in story(self.session, self.at):
            print_step(context.out, told, numbered=True)
        if self.at in (None, self.session.step):
            print_status(context, self.session)

    def report(self, context: Context) -> Report:
        events = [row.event for row in self.session.rows(self.at)]
        return Report(events=events, state=self.session.at(self.at).state)


def log(context: Context, at: options.At = None) -> Reply:
    """Show this branch so far, with step numbers.

    Example:
      mautoma GAME log
    """
    return Logged(context.open(), at)
