"""A game's options, as they would be typed."""

from collections.abc import Collection, Iterator

from msgspec.structs import asdict

from mautoma.engine.choices import Choices


def option_words(choices: Choices, leave_out: Collection[str] = ("box",)) -> Iterator[str]:
    """The arguments of `new`, unquoted. Files are left out, as they belong to one machine."""
    for field, value in asdict(choices).items():
        if value and field not in ("scripted", "position", *leave_out):
            yield "--" + field.replace("_", "-")
            if value is not True:
                yield str(value)
