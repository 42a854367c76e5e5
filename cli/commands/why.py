"""`why`: an automa's turn as the record that its decisions left."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from cli import options
from cli.language import _, labels
from cli.run import Run
from cli.screen import Screen
from cli.story import whole_story
from events.core import Decided, Event, RulingApplied
from mautoma.saves import playing

Step = Annotated[int | None, typer.Argument(metavar="STEP", help="Which step, as in `log`.")]


def why(run: Run, step: Step = None, at: options.At = None) -> None:
    """Explain the Mautoma's last turn: each option, and the rule that dropped it.

    Example:
      mautoma GAME why
    """
    save = run.open()
    state = save.state_at(at)
    if step is None:
        turns = [s.number for s in save.steps[: state.step] if s.kind == "automa"]
        step = turns[-1] if turns else None
    events: Sequence[Event] = []
    heading = _("The Mautoma has not moved yet.")
    if step is not None:
        save.through(step)
        *_earlier, (told, _state, events) = whole_story(save, run.screen, until=step)
        heading = f"[{step}] {told.heading}"
    lines = list(explanation(run.screen, events))
    if run.as_json:
        decided = run.shown([event for event in events if isinstance(event, Decided)])
        run.report(state, why={"step": step, "lines": lines, "ladders": decided})
        return
    run.out.say(heading, "bold", hang=5)
    for line in lines or ([_("The Mautoma decided nothing in this step.")] if step else []):
        run.out.say(f"  {line}", hang=6)
    if playing.open_step(save) and not run.inside_play:
        run.out.say(_("A question is open: {cmd}next", cmd=run.prefix), "cyan")


def explanation(screen: Screen[Any], events: Sequence[Event]) -> Iterator[str]:
    names = screen.rule_names()

    def called(key: str) -> str:
        return _(names[key]) if key in names else key

    for event in events:
        if isinstance(event, RulingApplied):
            yield _("Ruling {name}: {text}", name=event.ruling, text=called(event.ruling))
        elif not isinstance(event, Decided):
            yield from screen.explain(event)
        elif not event.cuts:
            yield _(
                "{ladder}: {option}, the only option",
                ladder=called(event.ladder),
                option=labels([event.chosen]),
            )
        else:
            yield f"{called(event.ladder)}: {labels(event.options)}"
            for cut in event.cuts:
                rung = f"  {called(cut.rung)} [{cut.source}]"
                dropped = _("drops {options}", options=labels(cut.dropped))
                yield f"{rung}: {dropped if cut.dropped else _('no difference')}"
            yield "  " + _("Chosen: {option}", option=labels([event.chosen]))
