"""What the shell's Tab key offers. It never fails, and never writes."""

from contextlib import suppress

import typer

from mautoma import Refused, Saves, Session
from mautoma.notation import notation_for


def saves(context: typer.Context, incomplete: str) -> list[str]:
    return _matching(_saves(context).names(), incomplete)


def branches(context: typer.Context, incomplete: str) -> list[str]:
    session = _session(context)
    return _matching([branch.name for branch in session.branches()] if session else [], incomplete)


def answers(context: typer.Context, incomplete: str) -> list[str]:
    notation, session = notation_for(_title(context)), _session(context)
    offers = notation.words(session.state if session else None)
    if context.info_name == "fix":
        offers += notation.fixes
    elif session and context.info_name == "next" and (question := session.coming_question):
        offers += [*session.legal(), *question.shape.words()]
    return _matching([offer.split()[0] for offer in offers], incomplete)


def _matching(offers: list[str], incomplete: str) -> list[str]:
    """Match in any letter case, but keep the typed letters, or the shell drops the offer."""
    typed = incomplete.casefold()
    found = (incomplete + o[len(typed) :] for o in offers if o.casefold().startswith(typed))
    return sorted(set(found))


def _saves(context: typer.Context) -> Saves:
    return Saves(context.params.get("saves") or context.find_root().params.get("saves") or None)


def _title(context: typer.Context) -> str:
    return (context.parent and context.parent.info_name) or ""


def _session(context: typer.Context) -> Session | None:
    saves, title, name = _saves(context), _title(context), context.params.get("name")
    with suppress(Refused):
        return saves.open(name, title) if name else saves.current(title)
    return None
