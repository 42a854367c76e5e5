"""`mautoma tiletum tell`: how much is said."""

from typing import Annotated, get_args

import typer

from cli.terminal.context import Context, Reply
from cli.terminal.names import VALUE, among
from cli.terminal.report import Report
from mautoma.wording.language import _
from mautoma.wording.narration import Tell, telling

How = Annotated[str | None, typer.Argument(metavar="[full|brief]", help="With none, says which.")]


class Told(Reply):
    how: Tell

    def print(self, context: Context) -> None:
        if self.how == "brief":
            text = _(
                "Moves are told in brief. For the rules as well: {cmd}tell full", cmd=context.prefix
            )
        else:
            text = _("Moves are told in full. For less: {cmd}tell brief", cmd=context.prefix)
        context.out.say(text)

    def report(self, context: Context) -> Report:
        return Report({"tell": self.how})


def tell(context: Context, how: How = None) -> Reply:
    """Have the moves told in full or in brief.

    `brief` is for a player who knows the rules: what to do with your hands, and nothing else.
    It changes no move, and `?` still gives the whole rule.

    Example:
      mautoma tiletum tell brief
    """
    session, tellings = context.open(), get_args(Tell)
    if how and (chosen := among(how, VALUE, tellings)):
        session.prefer(tell=chosen)
    elif how:
        raise typer.BadParameter(_("Answer {choices:either}.", choices=tellings))
    return Told(telling(session))
