"""`play`: one prompt for a whole game."""

import sys

import typer

from cli.terminal.commands.new import start_if_none
from cli.terminal.context import Context
from cli.terminal.play_loop import PlayLoop
from cli.terminal.replies import Remark
from cli.terminal.reply import Reply
from cli.wording.language import _


def play(context: Context) -> Reply:
    """Stay open for a whole game.

    Enter plays on, an answer needs no `next`, and every command works by its name.
    Tab completes. Ctrl-C, Ctrl-D or `quit` leaves, with everything saved.

    Example:
      mautoma GAME play
    """
    if context.request.as_json:
        raise typer.BadParameter("play is for people. Scripts use `next --json`.")
    context.request = context.request._replace(inside_play=True)
    context.show(start_if_none(context) or Reply())
    loop = PlayLoop(context, context.open())
    context.show(
        Remark(_("Enter plays on · ? explains · help lists commands · quit leaves"), "cyan")
    )
    if context.may_prompt:
        from cli.terminal.prompt import terminal_prompt  # prompt_toolkit is a heavy library

        loop.run(terminal_prompt(loop))
    else:
        loop.run(lambda: context.terminal.read_line() if sys.stdin else None)
    return Remark(_("Saved. Go on with: mautoma {game} play", game=context.title), "cyan")
