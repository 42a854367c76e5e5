"""Steps in the player's words. Narration is a function of events, so it cannot outrun the board."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from events.core import PLAYER, Event, Fixed, GameEnded, Input, Reseeded, Started
from mautoma.api.results import StepEvents
from mautoma.api.session import Session
from mautoma.wording.game import AnyWording, wording_for
from mautoma.wording.language import _, localised
from mautoma.wording.sentences import Sentence, score_line, seat_name


class StepNarration(NamedTuple):
    """`told` are the sentences that were shown before the step's last question."""

    step: StepEvents
    heading: str
    sentences: Sequence[Sentence]
    told: Sequence[Sentence] = ()

    def after_offers(self) -> "StepNarration":
        """Without the remarks that a player who was offered the choice does not need."""
        return self._replace(sentences=[s for s in self.sentences if not s.replaces_offer])


class Subject(Protocol):
    """The game that a step belongs to. A `Session` is one."""

    @property
    def title(self) -> str: ...

    @property
    def started(self) -> Started: ...


def narrate(session: Subject, step: StepEvents) -> StepNarration:
    """The events between two questions are worded on their own, so no move is ever told twice."""
    wording = wording_for(session.title)
    told: list[Sentence] = []
    sentences: list[Sentence] = []
    if step.kind == "set-up":
        sentences += wording.set_up(step.before.after(step.events), session.started)
    elif step.kind == "fix":
        sentences += [Sentence("", localised(e.words)) for e in step.events if isinstance(e, Fixed)]
    else:
        for start, end in pairwise(sorted({0, *step.pauses, len(step.events)})):
            earlier = step.events[:start]
            before = step.before.after(earlier) if earlier else step.before
            part = wording.narration.sentences(before, step.events[start:end], earlier)
            (told if end <= (step.told or 0) else sentences).extend(part)
        if any(isinstance(event, GameEnded) for event in step.events):
            scores = score_line(step.after.scores, step.after)
            sentences.append(Sentence("", _("Game over: {scores}", scores=scores)))
    sentences += [_interlude(event) for event in step.interludes if isinstance(event, Input)]
    return StepNarration(step, _heading(wording, step), sentences, told)


def story(session: Session, until: int | None = None) -> Iterator[StepNarration]:
    """Each whole step of the branch."""
    return (narrate(session, step) for step in session.history(until))


def _heading(wording: AnyWording, step: StepEvents) -> str:
    match step.kind:
        case "set-up":
            return _("Set-up")
        case "player":
            return f"{wording.narration.clock(step.before)} · {seat_name(PLAYER)}"
        case "fix":
            return f"{wording.narration.clock(step.before)} · {_('Fix')}"
    return wording.narration.heading(step.before, step)


def _interlude(event: Event) -> Sentence:
    if isinstance(event, Reseeded):
        return Sentence("", _("From here on the seed is {seed}.", seed=event.seed))
    return Sentence("", _("Entries of the box are added or corrected."))
