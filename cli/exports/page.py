"""One HTML file that steps through a game. It loads nothing, so it works offline."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from markupsafe import Markup

from cli.exports.settings import Settings
from cli.wording.explanation import explanation
from cli.wording.game import wording_for
from cli.wording.language import _, spoken
from cli.wording.narration import StepNarration, story
from cli.wording.sentences import seat_name
from cli.wording.svg import join, picture, tag, text
from cli.wording.svg_board import svg_board
from mautoma import Session, games

_WIDTH, _HEIGHT, _LEFT, _TOP = 420, 150, 34, 24
_PLOT_WIDTH, _PLOT_HEIGHT = _WIDTH - _LEFT - 8, _HEIGHT - _TOP - 20


def write(session: Session, settings: Settings) -> str:
    wording, frames, scores = wording_for(session.title), [], []
    for told in story(session):
        state, events = told.step.after, told.step.events
        why = list(explanation(wording, events))
        drawing = svg_board(session.title, state, events if told.step.number > 1 else [])
        frames.append(_frame(told, drawing, " · ".join(wording.narration.standing(state)), why))
        scores.append(dict(state.scores.totals))
    title = _("{title} against the Mautoma", title=games.TITLES[session.title].printed)
    facts = {"name": session.name, "branch": session.branch_name, "seed": session.started.seed}
    head = join(
        Markup('<meta charset="utf-8">'),
        Markup('<meta name="viewport" content="width=device-width,initial-scale=1">'),
        tag("title", title),
        tag("style", _asset("page.css")),
    )
    body = join(
        tag(
            "header",
            tag("h1", title),
            tag("p", _("Game {name}, branch {branch}, seed {seed}", **facts)),
        ),
        _controls(len(frames)),
        tag("main", *frames, tag("figure", _chart(scores), id="chart") if scores[-1] else ""),
        tag("footer", _("The Mautoma is by Mauro Gibertoni: www.mautoma.com")),
        tag("script", _asset("page.js")),
    )
    return f"<!doctype html>\n{tag('html', tag('head', head), tag('body', body), lang=spoken())}\n"


def _asset(name: str) -> Markup:
    return Markup(Path(__file__).with_name(name).read_text("utf-8"))


def _controls(steps: int) -> Markup:
    slider = tag(
        "input", id="slider", type="range", min=1, max=steps, value=1, aria_label=_("Step")
    )
    return tag(
        "nav",
        tag("button", "←", id="back", aria_label=_("Previous step")),
        Markup(slider.removesuffix("</input>")),
        tag("button", "→", id="on", aria_label=_("Next step")),
        tag("output", id="where"),
    )


def _frame(told: StepNarration, drawing: Markup, status: str, why: Sequence[str]) -> Markup:
    lines = (tag("li", tag("b", line.verb), " ", line.rest) for line in told.sentences)
    reasons = (
        tag("li", line.strip(), class_="rung" if line.startswith(" ") else None) for line in why
    )
    story = join(
        tag("h2", told.heading),
        tag("ul", *lines),
        tag("p", status, class_="status"),
        tag("details", tag("summary", _("Why")), tag("ul", *reasons), open="") if why else "",
    )
    return tag("section", tag("div", drawing, class_="board"), tag("div", story, class_="story"))


def _chart(scores: Sequence[dict[str, int]]) -> Markup:
    top = max(max(max(step.values(), default=0) for step in scores), 10)
    bottom = _TOP + _PLOT_HEIGHT
    return picture(
        _WIDTH,
        _HEIGHT,
        _("Points by step"),
        tag("path", d=f"M{_LEFT} {_TOP}V{bottom}h{_PLOT_WIDTH}", class_="axis"),
        text(_LEFT - 4, _TOP + 8, top, "small end"),
        text(_LEFT - 4, bottom, 0, "small end"),
        text(_LEFT + _PLOT_WIDTH / 2, _HEIGHT - 4, _("Points by step"), "small"),
        tag(
            "line",
            id="cursor",
            y1=_TOP,
            y2=bottom,
            data_left=_LEFT,
            data_width=_PLOT_WIDTH,
            class_="axis",
        ),
        *_curves(scores, top),
    )


def _curves(scores: Sequence[dict[str, int]], top: int) -> Iterator[Markup]:
    for place, seat in enumerate(scores[-1]):
        points = [
            (
                _LEFT + _PLOT_WIDTH * step / max(len(scores) - 1, 1),
                _TOP + _PLOT_HEIGHT * (1 - at[seat] / top),
            )
            for step, at in enumerate(scores)
            if seat in at
        ]
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        yield tag("polyline", points=path, class_=f"curve {seat}")
        yield tag("circle", cx=points[-1][0], cy=points[-1][1], r=3, class_=seat)
        yield tag("circle", cx=_LEFT + 5 + 96 * place, cy=10, r=5, class_=seat)
        yield text(_LEFT + 14 + 96 * place, 14, seat_name(seat), "small start")
