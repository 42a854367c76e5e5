"""The player's six actions as commands. Each records one action, and never plays the Mautoma."""

from collections.abc import Callable

from cli import options
from cli.dialogue import Dialogue
from cli.run import Run
from events.refusal import Refused
from mautoma.brass.codes import Breach
from mautoma.engine.refusal import Cause, Illegal
from mautoma.saves import playing


def _command(verb: str, help_text: str) -> Callable[..., int]:
    def command(run: Run, words: options.Words = None, answers: options.Answers = None) -> int:
        action = " ".join([verb, *options.one_answer(words)])
        save = run.open()
        if save.state.over:
            raise Refused(Cause.GAME_OVER)
        if playing.open_step(save):
            raise Refused(Cause.QUESTION_OPEN)
        if save.game.next_move(save.state).kind != "player":
            raise Illegal(Breach.NOT_YOUR_TURN)
        return Dialogue(run, save, until=save.state.step + 1).hold([action, *(answers or ())])

    command.__doc__ = help_text
    return command


build = _command(
    "build",
    """Build your lowest tile of an industry.

    Add `over` to overbuild where a slot is still free, `slot 2` to pick the slot, `double` to spend
    two cards and both actions, and `with CARD` to name the card of a dealt hand.

    Example:
      mautoma brass build cotton manch
    """,
)
link = _command(
    "link",
    """Build a canal, or one or two rails.

    Two rails are three places in a row, or two pairs of places.

    Example:
      mautoma brass link manchester bolton
    """,
)
develop = _command(
    "develop",
    """Remove one or two of the lowest tiles from your mat.

    Example:
      mautoma brass develop shipyard shipyard
    """,
)
sell = _command(
    "sell",
    """Sell cotton: a mill's town, then a port's town or `distant`. Repeat for more mills.

    Example:
      mautoma brass sell bury liverpool oldham distant
    """,
)
loan = _command(
    "loan",
    """Borrow 10, 20 or 30 pounds.

    Example:
      mautoma brass loan 30
    """,
)
pass_turn = _command(
    "pass",
    """Spend an action on nothing.

    Example:
      mautoma brass pass
    """,
)
