"""`stats`: the player's record over all saves."""

from collections import defaultdict
from typing import Any

from rich import box
from rich.table import Column, Table

from cli.language import N_, _, word
from cli.refusals import explain
from cli.run import Run
from cli.screen import screen_for
from events.core import PLAYER
from mautoma.saves.summary import Summary, summarise_all

KINDS = {
    "": "",
    "beat-your-score": N_("beat your score"),
    "own-mat": N_("own mat"),
    "position": N_("position"),
    "practice": N_("practice"),
    "stand-in-cards": N_("stand-in cards"),
}
_NO_WINS = ("loss", "draw", "tie")
_BARS = "▁▂▃▄▅▆▇█"
_CHARTED = 10


def stats(run: Run) -> None:
    """Show your record. Each game counts once, by its current branch.

    Example:
      mautoma stats
    """
    summaries, broken = summarise_all(run.folder)
    groups: dict[tuple[str, str, str], list[Summary]] = defaultdict(list)
    for summary in reversed(summaries):
        started: Any = summary.started
        kind = screen_for(summary.title).kind_of_game(started)
        groups[summary.title, kind, started.options.difficulty].append(summary)
    records = [_record(key, group) for key, group in sorted(groups.items())]
    if run.as_json:
        run.report(stats=records, unreadable=list(broken))
        return
    if records:
        run.out.draw(_table(records))
    else:
        run.out.say(_("No saved games in {path}", path=run.folder.path))
    for error in broken.values():
        run.out.say("! " + explain(run, error), "red", hang=2)


def _record(key: tuple[str, str, str], group: list[Summary]) -> dict[str, Any]:
    finished = [summary.scores for summary in group if summary.scores.verdict]
    points = [scores.totals.get(PLAYER, 0) for scores in finished]
    return dict(zip(("game", "kind", "difficulty"), key, strict=True)) | {
        "games": len(group),
        "finished": len(finished),
        "wins": sum(scores.verdict not in _NO_WINS for scores in finished),
        "best": max(points, default=None),
        "mean": round(sum(points) / len(points), 1) if points else None,
        "scores": points,
    }


def _table(records: list[dict[str, Any]]) -> Table:
    headings = {
        "games": _("Games"),
        "finished": _("Ended"),
        "wins": _("Wins"),
        "best": _("Best"),
        "mean": _("Mean"),
    }
    numbers = (Column(heading, justify="right") for heading in headings.values())
    table = Table(
        _("Game"),
        *numbers,
        _("Last scores"),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )
    top = max(record["best"] or 1 for record in records)
    for record in records:
        kind = f" ({_(KINDS[record['kind']])})" if record["kind"] else ""
        chart = "".join(_BARS[p * (len(_BARS) - 1) // top] for p in record["scores"][-_CHARTED:])
        cells = ("" if record[key] is None else str(record[key]) for key in headings)
        table.add_row(f"{record['game']}, {word(record['difficulty'])}{kind}", *cells, chart)
    return table
