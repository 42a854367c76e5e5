"""Saying no."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mautoma.engine.turn import Question


class Refused(Exception):
    """An input that cannot be taken. It changed nothing. `cli` has the sentence for each code."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts
        self.question: Question[Any] | None = None
        """The question that the input was meant to answer."""
        self.file: str | None = None
        """The file in which the fault lies."""

    def __str__(self) -> str:
        return f"{self.code} {self.facts}"
