"""A question's controls, from its shape. `controls.js` puts the answer together from them."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from cli.web.play.game import page_for
from mautoma import Question
from mautoma.notation import Field, Form, ListOf, Number, Shape
from mautoma.wording.game import wording_for
from mautoma.wording.language import _, localised
from mautoma.wording.sentences import QuestionText

_MOST_BUTTONS, _MOST_BUTTONS_IN_A_ROW = 20, 6
"""For a range of numbers. A wider one gets a stepper."""


class Control(NamedTuple):
    """Buttons for one of `choices`, a stepper, a switch, or a list or a form of `parts`."""

    kind: Literal["choice", "number", "switch", "list", "form"]
    field: Field
    label: str
    choices: Sequence[str] = ()
    parts: Sequence["Control"] = ()

    @property
    def is_steppers(self) -> bool:
        """A form of numbers alone is small enough never to be folded away."""
        return self.kind == "form" and all(part.kind == "number" for part in self.parts)


class Asking(NamedTuple):
    """A question as the page puts it: whole answers that take one tap, then any control."""

    text: QuestionText
    buttons: dict[str, str]
    """The label of each answer. The default comes first."""
    default: str | None
    control: Control | None


def asking(title: str, question: Question[Any]) -> Asking:
    page, text = page_for(title), wording_for(title).questions.worded(question)
    shape, control = question.shape, None
    answers = question.choices or _few_numbers(shape, _MOST_BUTTONS)
    if not answers:
        answers = shape.instead if isinstance(shape, Form) else ()
        control = control_for(Field("", shape), page.field_labels)
        control = None if control.kind == "form" and not control.parts else control
    buttons = {answer: localised(answer) for answer in (question.default, *answers) if answer}
    notes = [] if page.has_typing_notes(question) else list(text.notes)
    for number in answers:  # an option that has only a number is named by a note: "2. Oldham"
        if note := next((note for note in notes if note.startswith(f"{number}. ")), None):
            buttons[number] = note.removeprefix(f"{number}. ")
            notes.remove(note)
    return Asking(text._replace(notes=notes), buttons, question.default, control)


def control_for(field: Field, labels: Mapping[str, str]) -> Control:
    label = _(labels[field.name], before=localised(field.before)) if field.name in labels else ""
    match field.shape:
        case None:
            return Control("switch", field, label)
        case Form(fields=fields):
            return Control("form", field, label, parts=[control_for(f, labels) for f in fields])
        case ListOf(item=item, least=least, most=most):
            part = control_for(Field("", item), labels)
            if part.kind == "number" and least == most:
                return Control("form", field, label, parts=[part] * least)
            return Control("list", field, label, parts=[part])
        case Number():
            is_folded = field.optional  # so there is room for more buttons
            few = _few_numbers(field.shape, _MOST_BUTTONS if is_folded else _MOST_BUTTONS_IN_A_ROW)
            return Control("choice" if few else "number", field, label, few)
    return Control("choice", field, label, field.shape.choices or list(field.shape.words()))


def _few_numbers(shape: Shape[Any], most: int) -> Sequence[str]:
    if isinstance(shape, Number) and shape.high - shape.low < most:
        return [str(number) for number in range(shape.low, shape.high + 1)]
    return ()
