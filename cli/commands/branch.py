"""`branch` and `switch`: lines of play."""

from typing import Annotated

import typer
from rich.text import Text
from rich.tree import Tree

from cli import completion, options
from cli.changes import change_of_line
from cli.commands.undo import finish
from cli.language import _
from cli.output import printable
from cli.run import Run
from cli.story import score_line
from mautoma.saves import history
from mautoma.saves.save import Save
from mautoma.saves.summary import Summary, summarise

Reseed = Annotated[
    str | None,
    typer.Option(
        metavar="SEED", help="Give the new line another future. What you have seen stays."
    ),
]


def branch(
    run: Run,
    branch_name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="The new branch.", show_default=False)
    ] = None,
    at: options.At = None,
    reseed: Reseed = None,
) -> None:
    """Start a line of play and move to it. Alone, draw the tree.

    Example:
      mautoma GAME branch
      mautoma GAME branch what-if --at 1 --reseed 7
    """
    if branch_name is None and (at is not None or reseed is not None):
        raise typer.BadParameter("--at and --reseed need the new branch's NAME.")
    save = run.open()
    if branch_name is None:
        _draw_tree(run, save)
        return
    with change_of_line(run, save, "switch") as changes:
        run.appended = history.branch(save, branch_name, at, reseed)
    finish(run, save, changes)


def switch(
    run: Run,
    branch_name: Annotated[
        str, typer.Argument(metavar="NAME", help="The branch.", autocompletion=completion.branches)
    ],
) -> None:
    """Move to another branch, and see what to change on the table.

    Example:
      mautoma GAME switch main
    """
    save = run.open()
    with change_of_line(run, save, "switch") as changes:
        history.switch(save, branch_name)
    finish(run, save, changes)


def _draw_tree(run: Run, save: Save) -> None:
    """Each branch hangs under the older one with which it shares most steps."""
    lines: dict[str, Summary] = {}
    nodes: dict[str, Tree] = {}
    listed = []
    for name, state in save.branches.items():
        line = summarise(save.log, state.head)
        shared = {other: len(set(line.step_ends) & set(s.step_ends)) for other, s in lines.items()}
        parent = max(shared, key=shared.__getitem__, default=None)
        is_current = name == save.head.branch
        parts = [_("step {step}", step=line.step), score_line(line.scores)]
        if parent:
            parts.insert(0, _("from step {step}", step=shared[parent]))
        if state.undone:
            parts.append(_("can redo"))
        text = f"{'* ' if is_current else ''}{printable(name)}  {' · '.join(filter(None, parts))}"
        label = Text(text, "bold" if is_current else "")
        lines[name], nodes[name] = line, nodes[parent].add(label) if parent else Tree(label)
        listed.append(
            {"name": name, "step": line.step, "parent": parent, "current": is_current}
            | {"scores": line.scores.totals, "over": line.scores.verdict is not None}
        )
    if run.as_json:
        run.report(branches=listed)
    else:
        run.out.draw(next(iter(nodes.values())))
