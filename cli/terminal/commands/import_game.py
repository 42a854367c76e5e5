"""`import`."""

from pathlib import Path
from typing import Annotated

import typer

from cli.terminal import options
from cli.terminal.context import Context
from cli.terminal.reply import Reply, Report
from cli.terminal.status import print_status
from cli.terminal.trial import every_view
from cli.wording.language import _
from cli.wording.shell import command_line
from mautoma import Session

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
