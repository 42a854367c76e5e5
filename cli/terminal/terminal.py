"""The player's terminal, or whatever stands in for it."""

import sys

from cli.terminal.display.output import Output, is_terminal
from cli.terminal.names import means, means_yes

if sys.platform == "win32":
    import msvcrt
else:
    import termios


class Terminal:
    """One for each process: the commands that run inside `play` share it."""

    def __init__(self) -> None:
        self.out, self.err = Output(sys.stdout), Output(sys.stderr)
        self.last_line: str | None = None
        """What the player last typed at a prompt."""
        self.offers: dict[str, str] = {}
        """The lines that the last refusal offered, under the word or letter that picks each."""

    @property
    def is_interactive(self) -> bool:
        return sys.stdin is not None and is_terminal(sys.stdin) and self.out.is_terminal

    def read_line(self, prompt: str = "> ") -> str | None:
        """None for `quit`, Ctrl-C and the end of the input."""
        try:
            text = input(prompt).strip()
        except (EOFError, KeyboardInterrupt):
            self.out.line("")
            return None
        except UnicodeError:
            return ""
        return None if means(text, "quit") else self.resolve(text)

    def resolve(self, text: str) -> str:
        """Replace a typed line by the offer that it picks, if it does. Offers last for one line."""
        offers, self.offers = self.offers, {}
        self.last_line = offers.get("yes" if means_yes(text) else text.lower().rstrip(".)"), text)
        return self.last_line

    def drop_typeahead(self) -> None:
        """Forget keys typed before now, so that a stray Enter cannot give a default unseen."""
        self.out.stream.flush()
        if sys.platform == "win32":
            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
