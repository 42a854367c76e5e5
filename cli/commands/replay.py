"""`log` and `replay`: the game so far, to read, to step through, or to check against the rules."""

import json
from copy import deepcopy
from typing import Annotated

import typer

from cli import options
from cli.language import _
from cli.run import DONE, REFUSED, Run
from cli.status import print_status
from cli.story import print_told, whole_story
from mautoma.engine.verify import first_difference
from mautoma.saves.save import Save

Verify = Annotated[
    bool, typer.Option("--verify", help="Run the rules again from the inputs, and compare.")
]
_BACK_KEYS = ("b", "p", "\x7f", "\x08", "\x1b[D", "\x1bOD", "\x1b[A", "\xe0K", "\x00K")


def log(run: Run, at: options.At = None) -> None:
    """Show this branch so far, with step numbers.

    Example:
      mautoma GAME log
    """
    _print_log(run, run.open(), at)


def replay(run: Run, at: options.At = None, verify: Verify = False) -> int:
    """Step through the game, or check it against today's rules.

    In a terminal any key goes on, b or the left arrow goes back, and q leaves.

    Example:
      mautoma GAME replay
      mautoma GAME replay --verify
    """
    save = run.open()
    last = save.state_at(at).step
    if verify:
        return _verify(run, save, last)
    if run.may_prompt:
        _step_by_key(run, save, last)
    else:
        _print_log(run, save, at)
    return DONE


def _print_log(run: Run, save: Save, at: int | None) -> None:
    state = save.state_at(at)
    if run.as_json:
        rows = save.line if at is None else save.through(at)
        run.report(state, events=run.shown([row.event for row in rows]))
        return
    for told, _state, _events in whole_story(save, run.screen, at):
        print_told(run.out, told, numbered=True)
    if state is save.state:
        print_status(run, save)


def _step_by_key(run: Run, save: Save, last: int) -> None:
    frames = [
        (t, deepcopy(state), events) for t, state, events in whole_story(save, run.screen, last)
    ]
    place = 0
    while place < len(frames):
        told, state, events = frames[place]
        run.out.console.clear()
        if place:
            run.out.draw(run.screen.board(state, events, as_list=False))
        print_told(run.out, told, numbered=True)
        keys = _(
            "Step {step} of {last}. Any key: on · b: back · q: leave", step=place + 1, last=last
        )
        run.out.say(keys, "cyan")
        run.out.stream.flush()
        try:
            key = typer.getchar()
        except (EOFError, KeyboardInterrupt):
            return
        if key.lower() in ("q", "\x1b", ""):
            return
        place = max(place - 1, 0) if key in _BACK_KEYS else place + 1


def _verify(run: Run, save: Save, last: int) -> int:
    difference = first_difference(save.game, save.steps[:last])
    if difference is None:
        if run.as_json:
            run.report(verified=last)
        else:
            run.out.say(_("Verified up to step {step}: the rules give the same events.", step=last))
        return DONE
    message = _("Step {step} differs from what the rules give now.", step=difference.step)
    recorded, derived = (run.shown([event])[0] if event else None for event in difference[1:])
    if run.as_json:
        found = {"step": difference.step, "recorded": recorded, "derived": derived}
        run.report(error={"code": "differs", "message": message}, difference=found)
    else:
        run.out.say(message, "red")
        run.out.line(_("In the log:    {event}", event=json.dumps(recorded)))
        run.out.line(_("By the rules:  {event}", event=json.dumps(derived)))
    return REFUSED
