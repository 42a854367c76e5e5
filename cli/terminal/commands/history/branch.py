"""`branch` and `switch`: lines of play."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated

import typer

from cli.terminal.arguments import completion, options
from cli.terminal.context import Context, Reply
from cli.terminal.replies.changes import HeadMoved
from cli.terminal.report import Report
from mautoma import Branch
from mautoma.wording.language import _
from mautoma.wording.sentences import score_line

Reseed = Annotated[
    str | None,
    typer.Option(
        metavar="SEED", help="Give the new line another future. What you have seen stays."
    ),
]
NewName = Annotated[
    str | None, typer.Argument(metavar="NAME", help="The new branch.", show_default=False)
]
OldName = Annotated[
    str, typer.Argument(metavar="NAME", help="The branch.", autocompletion=completion.branches)
]
_COLUMNS_A_LEVEL = 16


class BranchTree(Reply):
    """Each branch hangs under the older one with which it shares most steps."""

    branches: list[Branch]

    def print(self, context: Context) -> None:
        for lead, branch, is_indented in self._rows(context.out.width // _COLUMNS_A_LEVEL):
            label = f"{'* ' * branch.is_current}{branch.name}  {_standing(branch, is_indented)}"
            context.out.say(lead + label, "bold" if branch.is_current else "", hang=len(lead) + 2)

    def report(self, context: Context) -> Report:
        listed = [
            {"name": b.name, "step": b.step, "parent": b.parent, "current": b.is_current}
            | {"scores": b.scores.totals, "over": b.scores.verdict is not None}
            for b in self.branches
        ]
        return Report({"branches": listed})

    def _rows(self, deepest: int) -> Iterator[tuple[str, Branch, bool]]:
        """Give each branch with its twig, and whether it is indented under its parent.

        Past a depth the tree stops indenting, so that a long chain fits.
        """
        children: dict[str | None, list[Branch]] = defaultdict(list)
        for branch in self.branches:
            children[branch.parent].append(branch)
        to_draw = [(0, "", "", root) for root in reversed(children[None])]
        while to_draw:
            depth, lead, indent, branch = to_draw.pop()
            yield lead, branch, depth <= deepest
            for place, child in enumerate(reversed(children[branch.name])):
                twig, stem = ("├── ", "│   ") if place else ("└── ", "    ")
                below = indent + stem if depth + 1 < deepest else indent
                to_draw.append((depth + 1, indent + twig, below, child))


def _standing(branch: Branch, is_indented: bool) -> str:
    fork = _("from step {step}", step=branch.fork)
    if not is_indented:
        fork = _("from step {step} of {branch}", step=branch.fork, branch=branch.parent)
    parts = [fork] * bool(branch.parent) + [_("step {step}", step=branch.step)]
    parts += [score_line(branch.scores), _("can redo") * branch.can_redo]
    return " · ".join(filter(None, parts))


def branch(
    context: Context, branch_name: NewName = None, at: options.At = None, reseed: Reseed = None
) -> Reply:
    """Start a line of play and move to it. Alone, draw the tree.

    Example:
      mautoma GAME branch
      mautoma GAME branch what-if --at 1 --reseed 7
    """
    if branch_name is None and (at is not None or reseed is not None):
        raise typer.BadParameter(_("--at and --reseed need the new branch's NAME."))
    session = context.open()
    if branch_name is None:
        return BranchTree(session.branches())
    return HeadMoved(session, session.branch(branch_name, at=at, reseed=reseed))


def switch(context: Context, branch_name: OldName) -> Reply:
    """Move to another branch, and see what to change on the table.

    Example:
      mautoma GAME switch main
    """
    session = context.open()
    return HeadMoved(session, session.switch(branch_name))
