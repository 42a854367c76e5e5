"""At a prompt, making sure of an answer that is easily meant otherwise."""

from cli.terminal.context import Context
from mautoma import Session
from mautoma.notation.tokens import plain
from mautoma.notation.words import YES_NO
from mautoma.rules.tiletum.codes import Ask
from mautoma.rules.tiletum.questions.towns import bare_numbers
from mautoma.wording.language import _, localised


def confirmed(context: Context, session: Session, answer: str) -> str | None:
    """A bare 1 or 2 after a town is a contract, but a player may mean a count of tiles."""
    question = session.question
    if not (question and question.id == Ask.TOWN_TILES_IN_RANGE and question.accepts(answer)):
        return answer
    if not (numbers := bare_numbers(question.understand(answer).words)):
        return answer
    text = _('"{number}" means a contract worth {number}. Is that right?', number=numbers[0])
    context.out.say(text, "bold yellow")
    typed = context.terminal.read_line(localised("yes/no") + " > ") or ""
    if YES_NO.all_spellings.get(plain(typed)) == "yes":
        return answer
    context.out.say(_("Then name each tile: `other` for a plain one."))
    return None
