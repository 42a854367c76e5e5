"""Tiletum's steps in words: their headings, and a sentence for each instruction."""

from collections.abc import Sequence

from events.core import Event
from events.tiletum.moves import SectionRead
from mautoma.api.results import StepEvents
from mautoma.wording.language import N_, _
from mautoma.wording.sentences import Sentence, points_by_seat, seat_name
from mautoma.wording.tiletum.names import track_text
from mautoma.wording.tiletum.steps import instructions as told
from mautoma.wording.tiletum.steps.hand_over import rule_sentences
from mautoma.wording.tiletum.steps.said_back import outcome_text, report_text
from mautoma.wording.tiletum.steps.turns import die_sentence, move_sentence
from projections.tiletum.table import Table


def clock(state: Table) -> str:
    if state.phase != "turns":
        return _("Round {round}", round=state.round)
    return _("Round {round}, turn {turn}", round=state.round, turn=state.turn)


def standing(table: Table) -> list[str]:
    return points_by_seat(table)


def heading(before: Table, step: StepEvents) -> str:
    if step.kind == "round-start":
        return clock(before)
    if step.kind != "automa":
        return _("End of round {round}", round=before.round)
    who = seat_name(step.seat or "", before)
    if read := next((event for event in step.events if isinstance(event, SectionRead)), None):
        stand_in, real = N_("{seat} plays stand-in card {card}"), N_("{seat} plays card {card}")
        who = _(stand_in if read.stand_in else real, seat=who, card=read.card)
    return f"{clock(before)} · {who}"


def sentences(before: Table, events: Sequence[Event], earlier: Sequence[Event]) -> list[Sentence]:
    after, found = before.after(events), list[Sentence]()
    for instruction in told.instructions(before, events, earlier):
        if isinstance(instruction, told.HandOver):
            found += rule_sentences(instruction.brief, in_full=instruction.in_full)
        else:
            found.append(_sentence(instruction, after))
    return found


def _sentence(instruction: told.Instruction, after: Table) -> Sentence:
    match instruction:
        case told.DieWithTile():
            return die_sentence(instruction.die, with_tile=True)
        case told.UnseenContract(is_second=False):
            return Sentence(
                _("Take"), _("the highest contract on display, the rightmost of equals")
            )
        case told.UnseenContract():
            return Sentence(_("Take"), _("the lowest contract on display, the rightmost of equals"))
        case told.SaidBack():
            return Sentence("", outcome_text(instruction, after))
        case told.OwnReport():
            return Sentence("", report_text(instruction.events))
        case told.Corruption():
            return _corruption(instruction, after)
        case told.OwnKingPoints():
            return Sentence(_("Score"), _own_king_points(instruction))
        case told.Impossible(action=action):
            text = _("The {action:word} action is impossible: on clockwise.", action=action)
            return Sentence("", text)
    assert isinstance(instruction, told.Move)
    return move_sentence(instruction, after)


def _corruption(flip: told.Corruption, table: Table) -> Sentence:
    if not flip.token:
        return Sentence("", _("Corruption for turn {turn}: 0.", turn=flip.turn))
    text = N_("king discs back {token} (corruption, turn {turn}): {track}")
    track = track_text(flip.track, table)
    return Sentence(_("Move"), _(text, token=flip.token, turn=flip.turn, track=track))


def _own_king_points(yours: told.OwnKingPoints) -> str:
    if not yours.prize:
        return _("You {points:+} for your king space", points=yours.points)
    text = N_("You {points:+} for your king space, and {prize:+} for leading")
    return _(text, points=yours.points, prize=yours.prize)
