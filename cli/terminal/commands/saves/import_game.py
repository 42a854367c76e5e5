"""`import`."""

from pathlib import Path
from typing import Annotated

import typer

from cli.terminal.arguments import options
from cli.terminal.commands.saves.trial import every_view
from cli.terminal.context import Context, Reply
from cli.terminal.replies.status import print_status
from cli.terminal.report import Report
from mautoma import Session
from mautoma.wording.language import _
from mautoma.wording.shell import command_line

Export = Annotated[Path, typer.Argument(metavar="FILE", help="A jsonl export.", readable=False)]


class GameImported(Reply):
    """`reproduce` is the command that failed, for a bug file."""

    session: Session
    reproduce: str | None

    def print(self, context: Context) -> None:
        context.out.say(_("Imported as {name}.", name=self.session.name), "bold")
        if self.reproduce:
            context.out.line(
                _("This is a bug file. What failed was: {command}", command=self.reproduce)
            )
        print_status(context, self.session)

    def report(self, context: Context) -> Report:
        return Report({"reproduce": self.reproduce})


def import_game(context: Context, file: Export, name: options.Name = None) -> Reply:
    """Read a jsonl export as a new save, and make it current.

    Example:
      mautoma import game.jsonl --name from-a-friend
    """
    session, failure = context.saves.import_game(file, name, trial=every_view)
    reproduce = command_line(["mautoma", *failure.command]) if failure else None
    return GameImported(context.about(session), reproduce)
