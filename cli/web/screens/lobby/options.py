"""The form for a new game, from the game's own type of options."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import inspect
from starlette.datastructures import ImmutableMultiDict

from cli.web.play.game import Option, page_for
from mautoma import Refused
from mautoma.options import options_for
from mautoma.refusals import Fault
from mautoma.wording.language import N_, _, word

_Kind = Literal["choice", "several", "switch", "text"]
_NOT_ON_THE_PAGE = ("scripted", "position")
_OF_EVERY_GAME = {
    "difficulty": Option(
        N_("Difficulty"), {"": N_("Medium"), "easy": N_("Easy"), "hard": N_("Hard")}
    ),
    "cards": Option(
        N_("The Mautoma's cards"),
        {"": N_("The program shuffles them"), "table": N_("I draw printed ones")},
    ),
}


class OptionField(NamedTuple):
    """An option as the form shows it. `values` maps what the form sends to its label."""

    name: str
    kind: _Kind
    label: str
    values: dict[str, str]
    hint: str

    def read(self, sent: str) -> object:
        """Only a listed value is taken for a choice, so that no request can name a file."""
        if self.kind != "choice":
            return True if self.kind == "switch" else sent
        if sent not in self.values:
            options = list(filter(None, self.values))
            raise Refused(Fault.BAD_CHOICE, key=self.name, word=sent[:40], options=options)
        return int(sent) if sent.isdecimal() else sent


def option_fields(title: str) -> Iterator[OptionField]:
    """An option that the game's page does not word still shows, if it has a list of values."""
    worded = {**_OF_EVERY_GAME, **page_for(title).options}
    struct = inspect.type_info(options_for(title).choices_type)
    assert isinstance(struct, inspect.StructType)
    for field in struct.fields:
        named = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
        option = worded.get(field.name) or _unworded(field.name, named)
        if option and field.name not in _NOT_ON_THE_PAGE:
            yield _field(field.name, option, is_switch=isinstance(named, inspect.BoolType))


def read_options(title: str, form: ImmutableMultiDict[str, str]) -> dict[str, object]:
    sent = ((field, ",".join(form.getlist(field.name)).strip()) for field in option_fields(title))
    return {field.name: field.read(text) for field, text in sent if text}


def _unworded(name: str, kind: inspect.Type) -> Option | None:
    if isinstance(kind, inspect.LiteralType):
        return Option(name, {"": N_("As usual"), **{str(v): str(v) for v in kind.values}})
    return Option(name) if isinstance(kind, inspect.BoolType) else None


def _field(name: str, option: Option, *, is_switch: bool) -> OptionField:
    """A value that is its own label is one of the rules' words."""
    values = {v: word(v) if v == label else _(label) for v, label in option.values.items()}
    kind: _Kind = "several" if option.takes_several else "choice" if values else "text"
    hint = _(option.hint) if option.hint else ""
    return OptionField(name, "switch" if is_switch else kind, _(option.label), values, hint)
