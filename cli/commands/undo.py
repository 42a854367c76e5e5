"""`undo` and `redo`."""

from typing import Annotated

import typer

from cli.changes import change_of_line
from cli.run import Run
from cli.status import print_status
from mautoma.saves import history
from mautoma.saves.save import Save

Count = Annotated[int | None, typer.Argument(metavar="N", min=1, help="How many steps.")]
To = Annotated[int | None, typer.Option(metavar="STEP", help="Go back to just after this step.")]


def undo(run: Run, count: Count = None, to: To = None) -> None:
    """Take back steps, and see how to put the table back.

    Alone, it drops the answers to an open question, or else goes back to before your last report,
    action or fix. The same cards will come up again.

    Example:
      mautoma GAME undo
      mautoma GAME undo --to 1
    """
    if count is not None and to is not None:
        raise typer.BadParameter("give N or --to, not both.")
    save = run.open()
    with change_of_line(run, save, "undo") as changes:
        if to is not None:
            history.undo_to(save, to)
        elif count is not None:
            history.undo_steps(save, count)
        else:
            history.undo(save)
    finish(run, save, changes)


def redo(run: Run) -> None:
    """Reverse the latest undo.

    Example:
      mautoma GAME redo
    """
    save = run.open()
    with change_of_line(run, save, "redo") as changes:
        history.redo(save)
    finish(run, save, changes)


def finish(run: Run, save: Save, changes: list[str]) -> None:
    if run.as_json:
        run.report(changes=changes)
    else:
        print_status(run, save)
