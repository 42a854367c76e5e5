"""`fix`: the table differs from the program's board."""

from cli.terminal.arguments import options
from cli.terminal.context import Context, Reply
from cli.terminal.replies.changes import Corrected
from cli.terminal.replies.status import print_status
from mautoma.refusals import suggesting
from mautoma.values import Fixed
from mautoma.wording.language import _


class FixMade(Corrected):
    def print(self, context: Context) -> None:
        fixed = next(event.words for event in self.correction.events if isinstance(event, Fixed))
        context.out.say(
            _("Fixed, as step {step}: {words:word}", step=self.session.step, words=fixed)
        )
        super().print(context)
        print_status(context, self.session)


def fix(context: Context, words: options.AnswerWords = None) -> Reply:
    """Tell the program that the table differs from its board.

    A fix is a step, so `undo` takes it back.
    """
    text, session = options.one_answer(words) or "", context.open()
    with suggesting(f"{context.prefix}fix {context.wording.fix_example}"):
        return FixMade(session, session.fix(text))
