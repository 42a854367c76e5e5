"""Where the game stands, and what to type next."""

from typing import Any

from cli.language import _, words
from cli.run import Run
from cli.story import verdict_text
from mautoma.engine.question import Question
from mautoma.saves import playing
from mautoma.saves.save import Save


def print_status(run: Run, save: Save) -> None:
    """One line: the score on the left, the next command on the right."""
    state = save.state
    if run.inside_play:  # which has a status line of its own
        return
    if state.over:
        hint = verdict_text(state.scores)
    elif playing.open_step(save):
        hint = _("A question is open: {cmd}next", cmd=run.prefix)
    elif save.game.next_move(state).kind == "player":
        hint = _("Your turn: {cmd}{words}", cmd=run.prefix, words=run.screen.your_turn(state))
    else:
        hint = _("Go on with: {cmd}next", cmd=run.prefix)
    left = " · ".join(run.screen.status(state))
    gap = min(run.out.width, 80) - 1 - len(left) - len(hint)
    if left and gap >= 2:
        run.out.line(left + " " * gap + hint, "cyan")
    else:
        for text in filter(None, (left, hint)):
            run.out.say(text, "cyan")


def example_for(run: Run, question: Question[Any]) -> str:
    return run.screen.example(run.save.state, question) if run.save else question.example


def print_question(run: Run, question: Question[Any], *, with_hint: bool) -> None:
    asking = run.screen.asking(question)
    run.out.say(asking.text, "bold yellow")
    for option in asking.options:
        run.out.say(f"  {option}", hang=5)
    if with_hint:
        example = words(example_for(run, question))
        run.out.say(
            _("Answer like this: {cmd}next {example}", cmd=run.prefix, example=example),
            "cyan",
            hang=2,
        )


def print_explanation(run: Run, save: Save, question: Question[Any]) -> None:
    """The reply to `?`."""
    run.out.say(run.screen.asking(question).explanation)
    run.screen.print_answers(run.out, run.screen.answers(save.state, question))
    run.out.say(_("For example: {example}", example=words(example_for(run, question))))
