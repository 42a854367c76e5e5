"""The shell commands that rebuild a branch from its seed."""

import json
import shlex
from collections.abc import Iterator
from typing import Any

import msgspec

from cli.run import Run
from events.core import Answered, Event, Fixed, Reseeded
from mautoma.saves.save import Save

_PREAMBLE = """#!/bin/sh
# Rebuilds a game of mautoma from its seed, as a new save. Arguments, such as --saves DIR,
# are passed to every command.
set -eu
data=$(mktemp -d)"""


def write(run: Run, save: Save) -> str:
    return "\n".join([_PREAMBLE, *_Script(run, save).lines()]) + "\n"


class _Script:
    def __init__(self, run: Run, save: Save) -> None:
        self._run, self._save = run, save
        self._answers: list[Event] = []
        self._reached = 1
        self._asides = 0

    def lines(self) -> Iterator[str]:
        yield from self._new()
        for step in self._save.steps:
            if isinstance(fixed := step.events[0], Fixed):
                yield from self._play_until(step.number - 1)
                yield self._command("fix", "--", shlex.quote(fixed.words))
                self._reached = step.number
            self._answers += step.answers
            for aside in step.asides:
                yield from self._play_until(step.number)
                yield from self._aside(aside[0])
        yield from self._play_until(self._save.state.step)
        self._answers = [row.event for row in self._save.open_answers]
        if self._answers:
            yield self._next(self._reached + 1) + " || [ $? -eq 3 ]  # a question stays open"

    def _new(self) -> Iterator[str]:
        started: Any = self._save.started
        files = self._run.screen.script_files(started)
        files |= {"position": started.position} if started.position else {}
        for option, contents in files.items():
            yield _file(option, contents)
        named = [f'--{option} "$data/{option}.json"' for option in files]
        seed = shlex.quote(f"--seed={started.seed}")
        yield self._command("new", seed, self._run.screen.options(started), *named)

    def _aside(self, event: Any) -> Iterator[str]:
        self._asides += 1
        if isinstance(event, Reseeded):
            yield self._command(
                "branch", f"reseed-{self._asides}", shlex.quote(f"--reseed={event.seed}")
            )
        else:
            yield _file(f"facts-{self._asides}", event.facts)
            yield self._command("box", f'--load "$data/facts-{self._asides}.json"')

    def _play_until(self, step: int) -> Iterator[str]:
        if step > self._reached:
            yield self._next(step)
            self._answers, self._reached = [], step

    def _next(self, until: int) -> str:
        said = (event.words for event in self._answers if isinstance(event, Answered))
        answers = (f"\\\n  --answer={shlex.quote(words)}" for words in said)
        return self._command("next", f"--until {until}", *answers)

    def _command(self, name: str, *arguments: str) -> str:
        return " ".join(["mautoma", self._run.title, name, '"$@"', *arguments])


def _file(name: str, contents: object) -> str:
    """JSON on one line cannot hold the line that ends the here-document."""
    return f"cat > \"$data/{name}.json\" <<'END'\n{json.dumps(msgspec.to_builtins(contents))}\nEND"
