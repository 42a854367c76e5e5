"""Saying no."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mautoma.engine.turn import Question


@contextmanager
def suggesting(example: str) -> Iterator[None]:
    """Whatever is refused inside gets this example, unless it has one."""
    try:
        yield
    except Refused as refusal:
        refusal.example = refusal.example or example
        raise


class Refused(Exception):
    """An input that cannot be taken. It changed nothing. `cli` has the sentence for each code."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts
        self.question: Question[Any] | None = None
        """The question that the input was meant to answer."""
        self.example: str | None = None
        """An input that would have been accepted."""
        self.file: str | None = None
        """The file in which the fault lies."""

    def __str__(self) -> str:
        return f"{self.code} {self.facts}"
