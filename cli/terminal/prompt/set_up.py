"""Setting up a game at the prompt, in a few questions with defaults."""

from msgspec.structs import replace

from cli.terminal.context import Context
from cli.terminal.names import VALUE
from mautoma import BadAnswer, Session
from mautoma.notation import YES_NO, OneOf, Reader, Vocabulary
from mautoma.options import Choices, option_values, options_for
from mautoma.wording.language import N_, _, word
from mautoma.wording.narration import brief_offer, knows_the_rules
from mautoma.wording.options import option_words
from mautoma.wording.sentences import score_line

AGAIN = Vocabulary(VALUE, {"again": "yes, y, same", "change": "other", "stay": "no, n"})
_PRINTED_CARDS = N_("Will you draw printed Mautoma cards yourself?")


class _Left(Exception):
    """The player quit in the middle."""


def ask_for_game(context: Context, last: Session | None) -> Choices | Session | None:
    """Return the options of a new game; or the finished game, to stay with; or None, to leave."""
    try:
        if last is None:
            return _ask_options(context, options_for(context.title).choices_type())
        if (wanted := _ask_what_next(context, last)) == "stay":
            return last
        language = context.request.language or last.language
        context.request = context.request._replace(language=language)
        if wanted == "change":
            return _ask_options(context, last.choices)
        return last.choices if "tell" in last.preferences else _ask_telling(context, last.choices)
    except _Left:
        return None


def _ask_what_next(context: Context, last: Session) -> str:
    scores = score_line(last.state.scores, last.state)
    context.out.say(_("{name} is over. {scores}", name=last.name, scores=scores), "bold")
    context.out.say(_("Its options: {options:spaced}", options=option_words(last.choices)), hang=2)
    question = _(
        "Play again with these, change them, or stay with that game: {choices:words}?",
        choices=AGAIN,
    )
    return _ask(context, question, AGAIN, "again")


def _ask_options(context: Context, choices: Choices) -> Choices:
    """Ask for each option. Its default is what `choices` has, or else the usual value."""
    context.out.say(_("A new game. Enter takes the answer in brackets."), "bold")
    questions = {"difficulty": N_("How hard?"), **context.wording.set_up_questions}
    for option, text in questions.items():
        values = {str(value): value for value in option_values(type(choices))[option]}
        usual = str(getattr(choices, option) or next(iter(values)))
        question = f"{_(text)} ({', '.join(map(word, values))})"
        answer = _ask(context, question, Vocabulary(VALUE, list(values)), usual)
        choices = replace(choices, **{option: values[answer]})
    offers = {"cards": _PRINTED_CARDS, **context.wording.set_up_offers}
    for option, text in offers.items():
        is_yours = _agrees(context, _(text), usually=getattr(choices, option) == "table")
        choices = replace(choices, **{option: "table" if is_yours else "seed"})
    return _ask_telling(context, choices)


def _ask_telling(context: Context, choices: Choices) -> Choices:
    if not knows_the_rules(context.saves, context.title):
        return choices
    is_brief = _agrees(context, brief_offer(), usually=getattr(choices, "tell", None) != "full")
    return replace(choices, tell="brief" if is_brief else "full")


def _agrees(context: Context, question: str, *, usually: bool) -> bool:
    return _ask(context, question, YES_NO, "yes" if usually else "no") == "yes"


def _ask(context: Context, question: str, answers: Vocabulary[str], default: str) -> str:
    context.out.say(question, "bold yellow")
    while (text := context.terminal.read_line(f"[{word(default)}] > ")) is not None:
        try:
            return Reader(OneOf(answers)).understand(text or default).meaning
        except BadAnswer:
            context.out.say(_("Answer {choices:either}.", choices=answers), "red")
    raise _Left
