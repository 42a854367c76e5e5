"""What the shell's Tab key offers. It never fails, and never writes."""

from contextlib import suppress
from pathlib import Path

import typer

from cli.screen import screen_for
from events.refusal import Refused
from mautoma.saves import playing
from mautoma.saves.folder import Folder
from mautoma.saves.save import Save


def saves(context: typer.Context, incomplete: str) -> list[str]:
    return _matching(_folder(context).names(), incomplete)


def branches(context: typer.Context, incomplete: str) -> list[str]:
    save = _save(context)
    return _matching(list(save.branches) if save else [], incomplete)


def answers(context: typer.Context, incomplete: str) -> list[str]:
    screen, save = screen_for(_title(context)), _save(context)
    offers = screen.vocabulary(save.state if save else None)
    if context.info_name == "fix":
        offers += screen.fix_words()
    elif save and context.info_name == "next" and (question := playing.look_ahead(save).question):
        offers += [answer.split()[0] for answer in screen.answers(save.state, question)]
    return _matching([offer.split()[0] for offer in offers], incomplete)


def _matching(offers: list[str], incomplete: str) -> list[str]:
    """The shell wants what was typed kept as it is, whatever its letter case."""
    typed = incomplete.casefold()
    found = (incomplete + o[len(typed) :] for o in offers if o.casefold().startswith(typed))
    return sorted(set(found))


def _folder(context: typer.Context) -> Folder:
    chosen = context.params.get("saves") or context.find_root().params.get("saves")
    return Folder(Path(chosen) if chosen else None)


def _title(context: typer.Context) -> str:
    return (context.parent and context.parent.info_name) or ""


def _save(context: typer.Context) -> Save | None:
    folder = _folder(context)
    with suppress(Refused):
        if name := context.params.get("name") or folder.current(_title(context)):
            save = Save(folder.open(name))
            return save if save.game.name == _title(context) else None
    return None
