"""Taking up a "Did you mean…?" with `yes`."""

from events.refusal import Refused
from mautoma.engine.refusal import Cause
from mautoma.engine.tokens import plain, with_word_replaced
from mautoma.engine.words import YES_NO


def means_yes(text: str) -> bool:
    return YES_NO.all_spellings.get(plain(text).strip(" !.")) == "yes"


def suggested_line(typed: str, refusal: Refused) -> str | None:
    """The line that was typed, with the word that the refusal offers in place of a misspelt one."""
    if refusal.case != Cause.MISSPELT:
        return None
    return with_word_replaced(typed, str(refusal.facts["word"]), str(refusal.facts["near"]))
