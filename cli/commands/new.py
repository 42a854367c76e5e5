"""Starting a game. Each game's own `new` reads its options, and then comes here."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from cli.language import _
from cli.run import Run
from cli.status import print_status
from cli.story import print_told, whole_story
from events.core import Event, Record, Started
from mautoma import games
from mautoma.engine import documents, steps
from mautoma.engine.refusal import suggesting
from mautoma.saves import names
from mautoma.saves.save import Save

P = TypeVar("P", bound=Record)


@contextmanager
def position_in(run: Run, path: Path | None, kind: type[P]) -> Iterator[P | None]:
    """Reads the file. Whatever is refused inside is the file's fault."""
    if path is None:
        yield None
        return
    with (
        suggesting(f"mautoma {run.title} board --json --peek > position.json"),
        documents.blaming(path),
    ):
        yield documents.read_position(path, kind)


def any_seed(seed: str | None) -> str:
    return str(int.from_bytes(os.urandom(4))) if seed is None else names.seed_text(seed)


def new_game(
    run: Run,
    seed: str | None,
    position_file: Path | None,
    position_type: type[P],
    start: Callable[[str, P | None], Started],
    settings: Mapping[str, str] | None = None,
) -> None:
    game, seed = games.load(run.title), any_seed(seed)
    events: list[Event]
    with position_in(run, position_file, position_type) as position:
        run.starting = start(seed, position)
        events = steps.set_up(game, run.starting)[1]
    save = run.save = Save(run.folder.create(game, events, run.name, settings))
    run.folder.make_current(game.name, save.name)
    run.appended = events
    if run.as_json:
        run.report(path=str(save.log.path))
    else:
        _print_start(run, save)


def _print_start(run: Run, save: Save) -> None:
    started: Any = save.started
    title = games.TITLES[run.title]
    run.out.say(
        _("New game of {title}, saved in {path}", title=title, path=save.log.path), "bold", hang=2
    )
    run.out.say(
        _(
            "Options: --seed {seed} {options}",
            seed=started.seed,
            options=run.screen.options(started),
        ),
        hang=2,
    )
    print_told(run.out, next(whole_story(save, run.screen))[0])
    print_status(run, save)
