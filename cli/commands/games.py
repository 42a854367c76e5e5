"""`mautoma`, `games` and `use`: the saves folder."""

from typing import Annotated

import typer

from cli import completion
from cli.language import _
from cli.output import printable
from cli.refusals import code_of, explain
from cli.run import Run
from cli.story import score_line, verdict_text
from mautoma import games
from mautoma.saves.save import Save
from mautoma.saves.summary import Summary, summarise_all


def home(run: Run) -> None:
    run.name = run.folder.in_progress()
    if run.name is not None:
        _show(run, run.open())
    elif run.as_json:
        run.report(game=None, name=None)
    else:
        run.out.say(_("No game yet. Start one:"), "bold")
        run.out.line("  mautoma tiletum new                 " + _("with your Tiletum box"))
        run.out.line("  mautoma tiletum new --box practice  " + _("with no box, on a stand-in map"))
        run.out.line(
            "  mautoma brass new                   " + _("with your Brass: Lancashire box")
        )
        run.out.line("  mautoma brass new --hand dealt      " + _("with no box"))


def use(
    run: Run,
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME", help="As `games` lists it.", autocompletion=completion.saves
        ),
    ],
) -> None:
    """Make a saved game the current one.

    Example:
      mautoma use brass-1
    """
    run.name = name
    save = run.open()
    run.folder.make_current(run.title, save.name)
    _show(run, save)


def list_games(run: Run) -> None:
    """List the saved games. A star marks each title's current one.

    Example:
      mautoma games
    """
    summaries, broken = summarise_all(run.folder)
    current = {run.folder.current(title) for title in games.TITLES}
    if run.as_json:
        unreadable = [
            {"name": name, "error": {"code": code_of(error), "message": explain(run, error)}}
            for name, error in broken.items()
        ]
        listed = [_as_json(summary) | {"current": summary.name in current} for summary in summaries]
        run.report(games=listed, unreadable=unreadable, saves=str(run.folder.path))
        return
    width = min(max((len(summary.name) for summary in summaries), default=0), 24)
    for summary in summaries:
        mark, day = "*" if summary.name in current else " ", printable(summary.head.at[:10])
        standing = " · ".join(
            filter(None, [_("step {step}", step=summary.step), score_line(summary.scores)])
        )
        run.out.say(
            f"{mark} {summary.name:<{width}}  {summary.title:<7}  {day}  {standing}", hang=4
        )
    for error in broken.values():
        run.out.say("! " + explain(run, error), "red", hang=2)
    if not summaries:
        run.out.say(_("No saved games in {path}", path=run.folder.path))


def _as_json(summary: Summary) -> dict[str, object]:
    return {
        "name": summary.name,
        "game": summary.title,
        "branch": summary.head.branch,
        "step": summary.step,
        "over": summary.scores.verdict is not None,
        "scores": summary.scores.totals,
        "played": summary.head.at,
    }


def _show(run: Run, save: Save) -> None:
    if run.as_json:
        run.report()
        return
    parts = [games.TITLES[run.title], save.name, run.screen.clock(save.state)]
    run.out.say(" · ".join(parts), "bold")
    standing = [*run.screen.status(save.state), verdict_text(save.state.scores)]
    run.out.say(" · ".join(filter(None, standing)) or _("step {step}", step=save.state.step))
    if not (save.state.over or run.inside_play):
        run.out.say(_("Go on with: {cmd}next", cmd=run.prefix), "cyan")
