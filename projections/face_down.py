"""Events as a player may see them: a count in place of every face-down order."""

from typing import Any

import msgspec

from events.core import Event, PileLaid, Started


def as_shown(event: Event, peek: bool) -> dict[str, Any]:
    shown: dict[str, Any] = msgspec.to_builtins(event, str_keys=True)
    if peek:
        return shown
    if isinstance(event, PileLaid):
        shown["cards"] = len(event.cards)
    elif isinstance(event, Started) and shown.get("position"):
        shown["position"] = hide_piles(shown["position"])
    return shown


def hide_piles(position: dict[str, Any]) -> dict[str, Any]:
    """In a position, the key of every face-down pile ends in `deck` or `pile`."""
    hidden = dict(position)
    for key, value in position.items():
        if isinstance(value, dict):
            hidden[key] = hide_piles(value)
        elif key.endswith(("deck", "pile")) and isinstance(value, list | tuple):
            hidden[key] = len(value)
    return hidden
