"""The shell commands that rebuild a branch from its seed."""

import json
import shlex
from collections.abc import Iterator
from typing import Any

import msgspec

from cli.exports.settings import Settings
from cli.wording.options import option_words
from events.core import Answered, Fixed, Reseeded
from mautoma import Session
from projections.steps import fold_steps

_PREAMBLE = """#!/bin/sh
# Rebuilds a game of mautoma from its seed, as a new save. Arguments, such as --saves DIR,
# are passed to every command.
set -eu
data=$(mktemp -d)"""


def write(session: Session, settings: Settings) -> str:
    return "\n".join([_PREAMBLE, *_Script(session).lines()]) + "\n"


class _Script:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._answers: list[Answered] = []
        self._reached = 1
        self._interludes = 0

    def lines(self) -> Iterator[str]:
        yield from self._new()
        rows = self._session.rows()
        for step in fold_steps(rows):
            if isinstance(fixed := step.events[0], Fixed):
                yield from self._play_until(step.number - 1)
                yield self._command("fix", "--", shlex.quote(fixed.words))
                self._reached = step.number
            self._answers += step.answers
            for interlude in step.interludes:
                yield from self._play_until(step.number)
                yield from self._interlude(interlude[0])
        yield from self._play_until(self._session.step)
        unfinished = (row.event for row in rows if row.step > self._session.step)
        self._answers = [event for event in unfinished if isinstance(event, Answered)]
        if self._answers:
            yield self._next(self._reached + 1) + " || [ $? -eq 3 ]  # a question stays open"

    def _new(self) -> Iterator[str]:
        started = self._session.started
        files = self._session.rules.files_of(started)
        files |= {"position": started.start_position} if started.start_position else {}
        for option, contents in files.items():
            yield _file(option, contents)
        named = [f'--{option} "$data/{option}.json"' for option in files]
        options = shlex.join([f"--seed={started.seed}", *option_words(self._session.choices)])
        yield self._command("new", options, *named)

    def _interlude(self, event: Any) -> Iterator[str]:
        self._interludes += 1
        if isinstance(event, Reseeded):
            yield self._command(
                "branch", f"reseed-{self._interludes}", shlex.quote(f"--reseed={event.seed}")
            )
        else:
            yield _file(f"facts-{self._interludes}", event.facts)
            yield self._command("box", f'--load "$data/facts-{self._interludes}.json"')

    def _play_until(self, step: int) -> Iterator[str]:
        if step > self._reached:
            yield self._next(step)
            self._answers, self._reached = [], step

    def _next(self, until: int) -> str:
        answers = (f"\\\n  --answer={shlex.quote(answer.words)}" for answer in self._answers)
        return self._command("next", f"--until {until}", *answers)

    def _command(self, name: str, *arguments: str) -> str:
        return " ".join(["mautoma", self._session.title, name, '"$@"', *arguments])


def _file(name: str, contents: object) -> str:
    """JSON on one line cannot hold the line that ends the here-document."""
    return f"cat > \"$data/{name}.json\" <<'END'\n{json.dumps(msgspec.to_builtins(contents))}\nEND"
