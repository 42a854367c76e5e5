"""The player's turn by taps: the die that they took, then a confirmation."""

from collections import Counter
from typing import Any

from markupsafe import Markup

from cli.pictures.templates import render
from cli.web.play.controls import control_for
from cli.web.play.game import OwnControls
from mautoma import Question, Session
from mautoma.notation import Field, Form
from mautoma.tiletum import UNKNOWN, Ask, Die, Table
from mautoma.wording.tiletum.questions import FIELD_LABELS

_GIVEN_BY_THE_DIE = ("die", "colour")


def controls(session: Session, question: Question[Any]) -> OwnControls | None:
    if question.id != Ask.REPORT:
        return None
    table = _table(session)
    dice = Counter(table.dice or ())
    html = render(
        "web/play/tiletum/dice.html",
        dice=[(die, _words(die), count) for die, count in dice.items()],
        wheel=table.wheel,
    )
    return OwnControls(html, {str(die.face) for die in dice})


def sheet(session: Session, question: Question[Any], pick: str) -> Markup | None:
    """A die is picked by its words, and a sector of the wheel by its face alone."""
    table, shape = _table(session), question.shape
    dice = {die for die in table.dice or () if pick in (_words(die), str(die.face))}
    if question.id != Ask.REPORT or not dice or not isinstance(shape, Form):
        return None
    die = dice.pop() if len(dice) == 1 else Die(int(pick), UNKNOWN)
    rest = Form(shape.read, *(f for f in shape.fields if f.name not in _GIVEN_BY_THE_DIE))
    return render(
        "web/play/tiletum/report.html",
        session=session,
        die=die,
        words=_words(die),
        wheel=table.wheel,
        control=control_for(Field("", rest), FIELD_LABELS),
    )


def _words(die: Die) -> str:
    return str(die.face) if die.colour == UNKNOWN else f"{die.colour} {die.face}"


def _table(session: Session) -> Table:
    table = session.table
    assert isinstance(table, Table)
    return table
