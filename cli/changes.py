"""After an undo, a redo, a switch or a fix: what changed, and what to change on the table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from cli.language import _, ngettext, words
from cli.run import Run
from cli.story import print_told, tell, turn_so_far
from events.core import Answered
from events.rows import Row
from mautoma.saves import playing
from mautoma.saves.save import Save
from projections.state import State

STEPS_NAMED = 4


@contextmanager
def change_of_line(
    run: Run, save: Save, action: Literal["undo", "redo", "switch"]
) -> Iterator[list[str]]:
    """Around a move of the head. The list gets the changes, which are printed too."""
    old_line, old_state = save.line, _as_on_the_table(save)
    changes: list[str] = []
    yield changes
    pairs = zip(old_line, save.line, strict=False)
    shared = sum(old.id == new.id for old, new in pairs)
    undone, redone = old_line[shared:], save.line[shared:]
    changes += _table_changes(run, old_state, _as_on_the_table(save), undone, redone)
    if run.as_json:
        return
    if action == "switch":
        run.out.say(
            _(
                "On branch {branch}, after step {step}.",
                branch=save.head.branch,
                step=save.state.step,
            ),
            "bold",
        )
    else:
        _print_steps(run, save, old_line[:shared], undone or redone, action)
    if changes:
        run.out.say(_("On the table:"), "bold")
    for change in changes:
        run.out.say(f"  {change}", hang=4)


@contextmanager
def change_of_facts(run: Run, save: Save) -> Iterator[None]:
    """Around a fix or a box correction, which may change the moves that an open step has shown."""
    before = turn_so_far(save, run.screen)
    yield
    after = turn_so_far(save, run.screen)
    shown, now = (told.lines if told else [] for told in (before, after))
    if run.as_json or shown == now:
        return
    if shown:
        run.out.say(_("Take back the moves of the open turn: it starts again."), "bold")
    if after:
        print_told(run.out, after)


def _as_on_the_table(save: Save) -> State:
    """The moves of an open step have been shown, so the player has made them."""
    waiting = playing.open_step(save)
    return save.state.after(waiting.pending) if waiting else save.state


def _table_changes(
    run: Run, old: State, new: State, undone: Sequence[Row], redone: Sequence[Row]
) -> list[str]:
    before, after = run.screen.pieces(old), run.screen.pieces(new)
    changes = []
    for place in before | after:
        was, now = before.get(place, ""), after.get(place, "")
        if was is None or now is None or was == now:
            continue
        if not now:
            changes.append(_("{place}: remove {was}", place=place, was=was))
        elif not was:
            changes.append(_("{place}: put {now}", place=place, now=now))
        else:
            changes.append(_("{place}: {now} (was {was})", place=place, now=now, was=was))
    gone, back = ([row.event for row in rows] for rows in (undone, redone))
    return changes + run.screen.unseen_changes(gone, back, old, new)


def _print_steps(
    run: Run, save: Save, shared: Sequence[Row], rows: Sequence[Row], action: str
) -> None:
    state = save.fold(shared)
    told = [
        t for t in tell(save.game, run.screen, state, [row.event for row in rows]) if t.is_whole
    ]
    if not told:
        answers = [words(row.event.words) for row in rows if isinstance(row.event, Answered)]
        message = _("Took back: {answers}", answers="; ".join(answers) or _("the open question"))
        run.out.say(
            message if action == "undo" else _("The open step has its answers again."), "bold"
        )
        return
    if action == "undo":
        run.out.say(
            ngettext("Took back {count} step:", "Took back {count} steps:", len(told)), "bold"
        )
    else:
        run.out.say(
            ngettext("Played {count} step again:", "Played {count} steps again:", len(told)), "bold"
        )
    for step in told[:STEPS_NAMED]:
        own = step.kind in ("player", "fix") and step.lines
        detail = f": {step.lines[0].sentence}" if own else ""
        run.out.say(f"  [{step.number}] {step.heading}{detail}", hang=6)
    if told[STEPS_NAMED:]:
        run.out.say("  " + _("and on to step {step}", step=told[-1].number))
