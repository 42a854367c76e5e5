"""`next`: the player's turn, then the automas'."""

from typing import Annotated

import typer

from cli import options
from cli.dialogue import BACK, HELP, Dialogue
from cli.language import _
from cli.run import DONE, Run
from cli.status import print_explanation, print_question
from events.refusal import Refused
from mautoma.engine.refusal import Cause
from mautoma.saves import playing

Until = Annotated[
    int | None, typer.Option(metavar="STEP", help="Stop after this step at the latest.")
]
Legal = Annotated[bool, typer.Option("--legal", help="List what you may do or answer, and stop.")]


def next_turn(
    run: Run,
    words: options.Words = None,
    answers: options.Answers = None,
    legal: Legal = False,
    until: Until = None,
) -> int:
    """Say what you did, and see what the Mautoma does.

    The words are one answer. `?` explains the question, and `back` takes back one answer.
    With no game yet, this starts one.

    Example:
      mautoma GAME next
      [tiletum] mautoma tiletum next 4 house paris king 2
      [brass] mautoma brass next build cotton manch
    """
    given = [*options.one_answer(words), *(answers or ())]
    if not (given or legal) and start_if_none(run):
        return DONE
    if legal:
        _list_legal(run)
        return DONE
    save = run.open()
    if words and given[0].lower() not in HELP | BACK and playing.has_unasked_question(save):
        raise Refused(Cause.NOT_ASKED_YET)
    return Dialogue(run, save, until).hold(given)


def start_if_none(run: Run) -> bool:
    if run.folder.current(run.title) is not None:
        return False
    if run.name is not None and run.name in run.folder.names():
        return False
    run.screen.new_game(run)
    if not run.as_json:
        run.out.say(_("For other options, start again: mautoma {game} new --help", game=run.title))
    return True


def _list_legal(run: Run) -> None:
    save = run.open()
    question = None if save.state.over else playing.look_ahead(save).question
    if run.as_json:
        run.report(legal=run.screen.answers(save.state, question) if question else [])
    elif question:
        print_question(run, question, with_hint=False)
        print_explanation(run, save, question)
    else:
        run.out.say(_("Nothing is being asked of you now."))
