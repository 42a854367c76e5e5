"""The story of a game, to post on a forum."""

import re
from collections.abc import Iterator

from cli.language import _
from cli.output import printable
from cli.run import Run
from cli.screen import seat_name
from cli.story import verdict_text, whole_story
from mautoma import games
from mautoma.saves.save import Save


def write(run: Run, save: Save) -> str:
    return "\n\n".join(_paragraphs(run, save)) + "\n"


def _paragraphs(run: Run, save: Save) -> Iterator[str]:
    yield "# " + _text(_("{title} against the Mautoma", title=games.TITLES[run.title]))
    facts = {"name": save.name, "branch": save.head.branch, "seed": save.started.seed}
    yield (
        _text(_("Game {name}, branch {branch}, seed {seed}", **facts))
        + f" (`{run.screen.options(save.started)}`)"
    )
    if save.state.over:
        yield f"**{_text(verdict_text(save.state.scores))}**"
    if points := save.state.scores.totals:
        rows = (f"| {seat_name(seat)} | {total} |" for seat, total in points.items())
        yield "\n".join([f"| | {_('Points')} |", "| --- | ---: |", *rows])
    for told, _state, _events in whole_story(save, run.screen):
        if told.lines:
            yield f"**{told.number}\\. {_text(told.heading)}**"
            yield "\n".join(f"- {_text(line.sentence)}" for line in told.lines)
    yield _text(_("The Mautoma is by Mauro Gibertoni: www.mautoma.com"))


def _text(text: str) -> str:
    plain = printable(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*_\[\]|~#]", r"\\\g<0>", plain)
