"""The messages of one question, and how they are filled in."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from events.core import Answered, Event
from mautoma.notation.question import Question
from mautoma.wording.language import N_, _, is_on_page
from mautoma.wording.sentences import QuestionText
from mautoma.wording.tiletum.names import in_town

CHARACTER_TYPES = N_("The types are king, merchant, architect, character and contract.")


class Messages(NamedTuple):
    """The question, what `?` says of it, and its form in the brief telling if that is shorter."""

    text: str
    explanation: str
    short: str = ""

    def filled(
        self,
        question: Question[Any],
        notes: Iterable[str] = (),
        hints: Iterable[str] = (),
        **more: object,
    ) -> QuestionText:
        """Translate them. `notes` always follow; `hints` on typing, until it has been answered."""
        facts: dict[str, Any] = {"choices": question.choices, **question.facts, **more}
        if "town" in facts:
            facts["in_town"] = in_town(facts["town"])
        once = typing_hints(dict.fromkeys(hints, _answers(question)))
        text, explanation, short = (_(message, **facts) if message else "" for message in self)
        return QuestionText(text, explanation, [*notes, *once], once, short)


def typing_hints(
    hints: Mapping[str, Callable[[Event], bool]],
) -> dict[str, Callable[[Event], bool]]:
    """Drop hints on what to type where the page's form shows it."""
    return {} if is_on_page() else dict(hints)


def _answers(question: Question[Any]) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, Answered) and event.question == question.id
