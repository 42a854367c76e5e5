"""Everything that changes a game. Each names the head that its page had seen."""

from collections.abc import Callable

from starlette.responses import Response

from cli.web.play.table import Notice, table_page
from cli.web.visit import Visit, status_of
from mautoma import BadAnswer, HeadChange, Refused, Session, Unreadable
from mautoma.notation import Vocabulary, plain
from mautoma.refusals import Cause, suggesting
from mautoma.saves.names import numbered
from mautoma.wording import changes
from mautoma.wording.game import wording_for
from mautoma.wording.language import _
from mautoma.wording.narration import narrate

_COMMANDS = Vocabulary("command", ["fix", "next", "undo", "redo", "back"])


def change(visit: Visit) -> Response:
    """Make the change, and show the table as it then stands. A refusal shows above the controls."""
    session, wanted = visit.open(), visit.fields.get("do", "answer")
    try:
        session.expect(visit.number("head") or 0)
        if wanted not in _CHANGES:
            raise Unreadable(Cause.EXTRA_WORD, word=wanted[:40])
        notice = _CHANGES[wanted](visit, session)
    except Refused as refusal:
        text = visit.refusal_text(refusal)
        readings = refusal.readings if isinstance(refusal, BadAnswer) else []
        session.refresh()
        text = _("That could mean one of these. Tap it:") if readings else text
        return table_page(visit, session, status_of(refusal), refusal=text, readings=readings)
    visit.attempt, visit.has_saved = ["board"], True
    return table_page(visit, session, notice=notice)


def _play(visit: Visit, session: Session, *answers: str) -> Notice | None:
    """A confirmation sends two answers if it has shown the question that will follow."""
    visit.attempt = ["next", *(f"--answer={answer}" for answer in answers)]
    warning = session.next(list(answers), confirm=True).warning
    return Notice(visit.refusal_text(warning)) if warning else None


def _typed(visit: Visit, session: Session) -> Notice | None:
    """An answer, or a fix; `undo` and its like work too, as a refusal may name them."""
    text = visit.fields.get("text", "").strip()
    first, _space, rest = text.partition(" ")
    command = _COMMANDS.all_spellings.get(plain(first))
    if command == "fix":
        return _fix(visit, session, rest)
    if command == "next":
        return _play(visit, session, *filter(None, [rest]))
    return (
        _CHANGES[command](visit, session) if command and not rest else _play(visit, session, text)
    )


def _fix(visit: Visit, session: Session, words: str) -> Notice | None:
    visit.attempt = ["fix", words]
    with suggesting(f"fix {wording_for(session.title).fix_example}"):
        correction = session.fix(words)
    steps = (correction.open_before, correction.open_now)
    before, now = (narrate(session, step).sentences if step else [] for step in steps)
    if before and before != now:
        return Notice(_("Take back the moves of the open turn: it starts again."))
    return None


def _branch(visit: Visit, session: Session) -> Notice:
    step, taken = visit.number("step"), [branch.name for branch in session.branches()]
    name = visit.fields.get("name", "").strip() or next(numbered(_("what-if"), taken))
    reseed = visit.fields.get("reseed", "").strip() or None
    return moved(session, session.branch(name, at=step, reseed=reseed))


def moved(session: Session, change: HeadChange) -> Notice:
    """Say what an undo, a redo or a switch did, and what to put back on the table."""
    return Notice(
        changes.headline(session, change),
        list(changes.steps_named(session, change)),
        list(changes.table_changes(session, change)),
    )


_CHANGES: dict[str, Callable[[Visit, Session], Notice | None]] = {
    "answer": lambda visit, session: _play(visit, session, *visit.fields.getlist("answer")),
    "next": _play,
    "text": _typed,
    "undo": lambda visit, session: moved(session, session.undo()),
    "back": lambda visit, session: moved(session, session.back()),
    "redo": lambda visit, session: moved(session, session.redo()),
    "branch": _branch,
    "switch": lambda visit, game: moved(game, game.switch(visit.fields.get("name", ""))),
}
