"""Steps in the player's words. Narration is a function of events, so it cannot outrun the board."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from cli.language import N_, _, words
from cli.output import Output
from cli.screen import Line, Screen, seat_name
from events.core import (
    Event,
    Fixed,
    GameEnded,
    Reseeded,
    Started,
    StepEnded,
    StepKind,
)
from mautoma.engine.game import Game
from mautoma.saves import playing
from mautoma.saves.save import Save
from projections.scores import Scores
from projections.state import State

VERDICTS = {
    "win": N_("You win!"),
    "loss": N_("You lose."),
    "draw": N_("It is a draw."),
    "tie": N_("A tie, which is not a win."),
    "minor": N_("A minor victory."),
    "regular": N_("A regular victory."),
    "great": N_("A great victory!"),
    "legendary": N_("A legendary victory!"),
}


class Told(NamedTuple):
    number: int
    kind: StepKind
    heading: str
    lines: list[Line]
    is_whole: bool = True


def tell(
    game: Game[Any], screen: Screen[Any], state: State, events: Sequence[Event]
) -> Iterator[Told]:
    """Each step among the events, an unfinished last one too. The state moves with them."""
    start = 0
    for end, event in enumerate(events, start=1):
        if isinstance(event, StepEnded):
            yield _told(screen, state, event.kind, event.seat, events[start:end])
            start = end
    if events[start:] and not state.over:
        move = game.next_move(state)
        yield _told(screen, state, move.kind, move.seat, events[start:])


def turn_so_far(save: Save, screen: Screen[Any]) -> Told | None:
    """The moves of the open step, if there is one."""
    waiting = playing.open_step(save)
    return (
        next(tell(save.game, screen, deepcopy(save.state), waiting.pending), None)
        if waiting
        else None
    )


def whole_story(
    save: Save, screen: Screen[Any], until: int | None = None
) -> Iterator[tuple[Told, State, list[Event]]]:
    """Each whole step of the branch, with the state after it. That state is one object, moving."""
    first, *later = save.steps[:until]
    state = save.game.fold(first.events)
    told = Told(1, "set-up", _("Set-up"), screen.set_up(state, save.started))
    for step in (first, *later):
        if step is not first:
            told = _told(screen, state, step.kind, step.seat, step.events)
        for cause, *effects in step.asides:
            _narrate(screen, cause, state, told.lines)
            for event in effects:
                state.apply(event)
        yield told, state, step.events


def print_told(
    out: Output, told: Told, *, numbered: bool = False, skip: Sequence[Line] = ()
) -> None:
    """`skip` is what was shown of this step before its question."""
    lines = told.lines
    done = next((i for i, (a, b) in enumerate(zip(lines, skip, strict=False)) if a != b), len(skip))
    heading = f"[{told.number}] {told.heading}" if numbered else told.heading
    if told.kind == "player" and not numbered and lines[done:]:  # the player knows what they did
        deeds = " · ".join(line.sentence for line in lines[done:])
        out.say(f"{seat_name('player')}: {deeds}", hang=5)
        return
    if len(lines) == 1 and told.kind != "automa" and told.is_whole and not done:
        out.say(f"{heading}: {lines[0].sentence}", hang=5)
        return
    if not done and (lines or numbered):
        out.say(heading, "bold", hang=5)
    pad, number = max((len(line.verb) for line in lines), default=0), 0
    for index, (verb, text) in enumerate(lines):
        number += bool(verb)
        lead = f"{number:>3}. {verb:<{pad}}  " if verb else " " * 5
        if index >= done:
            out.say(lead + text, hang=len(lead))


def verdict_text(scores: Scores) -> str:
    return _(VERDICTS[scores.verdict]) if scores.verdict in VERDICTS else ""


def score_line(scores: Scores) -> str:
    points = (f"{seat_name(seat)} {total}" for seat, total in scores.totals.items())
    return " · ".join(filter(None, [*points, verdict_text(scores)]))


def _told(
    screen: Screen[Any], state: State, kind: StepKind, seat: str | None, events: Sequence[Event]
) -> Told:
    number = state.step + 1
    if kind in ("player", "fix"):
        heading = f"{screen.clock(state)} · {seat_name('player') if seat else _('Fix')}"
    else:
        heading = screen.heading(state, kind, seat, events)
    lines: list[Line] = []
    for event in events:
        if kind != "fix":
            _narrate(screen, event, state, lines)
        else:
            state.apply(event)
            lines += [Line("", words(event.words))] if isinstance(event, Fixed) else []
    return Told(number, kind, heading, lines, is_whole=state.step == number)


def _narrate(screen: Screen[Any], event: Event, state: State, lines: list[Line]) -> None:
    if isinstance(event, Started):
        return
    state.apply(event)
    if isinstance(event, Reseeded):
        lines.append(Line("", _("From here on the seed is {seed}.", seed=event.seed)))
    elif isinstance(event, GameEnded):
        lines.append(Line("", _("Game over: {scores}", scores=score_line(state.scores))))
    else:
        screen.narrate(event, state, lines)
