"""What a game adds to the terminal."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from mautoma import Session, games
from mautoma.engine.choices import Choices

if TYPE_CHECKING:
    from cli.terminal.context import Context


def as_typed(context: "Context", session: Session, answer: str) -> str | None:
    return answer


class GameTerminal(NamedTuple):
    """`cli/terminal/NAME/game.py` has one, as `TERMINAL`. `board.py` beside it has `draw`."""

    choices: Callable[..., Choices]
    """Its parameters are the game's options, for each command that starts games."""
    commands: Mapping[str, str]
    """The game's own commands, each as `module:function`."""
    examples: Mapping[str, str]
    """For the help of shared commands: what may follow each, one example to a line."""
    answer_commands: tuple[str, ...] = ()
    """Commands that are also the first words of answers. In `play` they count as answers."""
    waits_before_automa: bool = False
    """At a prompt, whether the end of the player's turn waits for Enter."""
    doubts_short_forms: bool = False
    """Whether to speak up where a prefix is also a word, as the `a` of `develop a port` is."""
    complete_answer: Callable[["Context", Session, str], str | None] = as_typed
    """At a prompt, the chance to confirm or add to an answer before it is given. None drops it."""


def terminal_for(title: str) -> GameTerminal:
    return games.TITLES[title].part("cli.terminal.{}.game:TERMINAL", GameTerminal)
