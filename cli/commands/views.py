"""`board`, `deck`, `score` and `odds`. Looking changes nothing."""

from typing import Annotated

import msgspec
import typer

from cli import options
from cli.language import _, labels
from cli.run import Run
from cli.screen import seat_name
from cli.status import print_status
from events.core import Event
from events.refusal import Refused
from mautoma.engine.refusal import Cause
from mautoma.saves.save import Save
from projections.face_down import hide_piles
from projections.state import State

AsList = Annotated[bool, typer.Option("--list", help="In words, with no picture.")]


def board(run: Run, at: options.At = None, as_list: AsList = False) -> None:
    """Show the board. With --json, as a position that `new` can read.

    Example:
      mautoma GAME board
      mautoma GAME board --at 1 --json --peek
    """
    save = run.open()
    state = save.state_at(at)
    if run.as_json:
        position = msgspec.to_builtins(save.game.position(state))
        run.report(state, position=position if run.may_peek else hide_piles(position))
        return
    _print_heading(run, state)
    run.out.draw(run.screen.board(state, _last_move(save, state), as_list))
    _print_footing(run, save, state)


def deck(run: Run, at: options.At = None) -> None:
    """Show each pile's size and discards.

    Example:
      mautoma GAME deck
    """
    save = run.open()
    state = save.state_at(at)
    peek, notes = run.may_peek, run.screen.deck_notes(state)
    piles = {name: state.piles[name] for name in run.screen.pile_names() if name in state.piles}
    if run.as_json:
        decks = {
            name: {"cards": pile.shown(peek), "layers": pile.layers, "discards": pile.discards}
            for name, pile in piles.items()
        }
        run.report(state, None, decks=decks, **{key: fact for key, (fact, _text) in notes.items()})
        return
    _print_heading(run, state)
    for name, pile in piles.items():
        size = " + ".join(map(str, pile.layers)) or "0"
        label = _(run.screen.pile_names()[name])
        run.out.say(_("{pile}: {size} face down", pile=label, size=size))
        if peek and pile.cards:
            run.out.say("  " + _("From the top: {cards}", cards=labels(pile.cards)), hang=4)
        if pile.discards:
            run.out.say("  " + _("Discards: {cards}", cards=labels(pile.discards)), hang=4)
    for _fact, text in notes.values():
        run.out.say(text, hang=2)
    _print_footing(run, save, state)


def score(run: Run, at: options.At = None) -> None:
    """Show the points, and where they came from.

    Example:
      mautoma GAME score
    """
    from rich import box
    from rich.table import Column, Table

    save = run.open()
    state = save.state_at(at)
    scores = state.scores
    label, to_come = ("", {}) if state.over else run.screen.points_to_come(state)
    if run.as_json:
        more = {"breakdown": scores.by_reason, "to_come": to_come, "verdict": scores.verdict}
        run.report(state, None, scores=state.points(), **more)
        return
    _print_heading(run, state)
    seats = [seat for seat in state.seats_as_listed if seat in scores.totals]
    table = Table(
        "",
        *(Column(seat_name(s), justify="right") for s in seats),
        box=box.SIMPLE_HEAD,
        show_edge=False,
    )
    for reason, name in run.screen.reasons().items():
        row = [scores.by_reason[seat].get(reason, 0) for seat in seats]
        if any(row):
            table.add_row(_(name), *(str(points or "") for points in row))
    table.add_row(_("Total"), *(str(scores.totals[seat]) for seat in seats), style="bold")
    if to_come:
        table.add_row(label, *(f"+{to_come.get(seat, 0)}" for seat in seats))
    if seats:
        run.out.draw(table)
    else:
        run.out.say(_("No points are kept in this game."))
    _print_footing(run, save, state)


def odds(run: Run, at: options.At = None) -> None:
    """Show what the Mautoma would do if it moved now, and how likely.

    It uses only what a player could know, never the real order of the cards.

    Example:
      mautoma GAME odds
    """
    save = run.open()
    state = save.state_at(at)
    if state.over:
        raise Refused(Cause.GAME_OVER)
    outcomes, remark = run.screen.odds(state)
    if run.as_json:
        run.report(state, odds=outcomes)
        return
    likely = [o for place, o in enumerate(outcomes) if place < 12 and o["probability"] >= 0.005]
    run.out.say(_("If the Mautoma moved now:"), "bold")
    for outcome in likely:
        run.out.say(f"{outcome['probability']:>5.0%}  {outcome['text']}", hang=7)
    if rest := outcomes[len(likely) :]:
        share = sum(outcome["probability"] for outcome in rest)
        run.out.say(
            f"{share:>5.0%}  " + _("{count} less likely turns (see --json)", count=len(rest))
        )
    if remark:
        run.out.say(remark)


def _last_move(save: Save, state: State) -> list[Event]:
    moves = (step for step in save.steps[state.step - 1 :: -1] if step.kind in ("automa", "player"))
    return next((step.events for step in moves), [])


def _print_heading(run: Run, state: State) -> None:
    run.out.say(f"{run.screen.clock(state)} · {_('step {step}', step=state.step)}", "bold")


def _print_footing(run: Run, save: Save, state: State) -> None:
    if state is not save.state:
        run.out.say(" · ".join(run.screen.status(state)), "cyan")
    else:
        print_status(run, save)
