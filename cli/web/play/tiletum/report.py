"""The player's turn. Most take one tap: the die."""

from collections import Counter
from collections.abc import Iterator

from markupsafe import Markup

from cli.pictures.templates import render
from cli.web.play.stages import Choice, Taps, choices_of
from mautoma.tiletum import ALL_TOWNS, UNKNOWN, Die, Table, base_game
from mautoma.wording.language import N_, _, word

_CHANGED, _LEAVE, _KING = "changed", "leave", "king"
_BESIDES = {
    _CHANGED: N_("I changed the die"),
    _LEAVE: N_("I left its tile"),
    _KING: N_("My king disc moved"),
}
_KING_STEPS = range(41)


def report(table: Table, taps: Taps) -> str:
    """What else happened is switched on before the die is tapped, or asked for after it."""
    dice = {_words(die): die for die in table.dice or ()}
    buttons, besides = list(_dice(table)), set[str]()
    prompt = _("Your turn: tap the die that you took.")
    while (tapped := taps.choose(prompt, [*buttons, *_switches(besides)])) in _BESIDES:
        besides.add(tapped)
    said, sector = [tapped], dice[tapped].face
    if _CHANGED in besides:
        faces = (_face(table, face) for face in range(1, 7) if face != sector)
        sector = int(taps.choose(_("Which face did you change it to?"), faces))
        said.append(f"to {sector}")
    said += [_LEAVE] * (_LEAVE in besides)
    action = _action(table, sector)
    if action in ("king", "joker") or _KING in besides:
        usual = base_game.action_points(sector) if action == "king" else int(_KING in besides)
        steps = taps.number(_("How many steps did your king disc go?"), _KING_STEPS, usual=usual)
        said.append(f"king {steps}")
    return " ".join([*said, *([] if table.asks_outcomes else _buildings(table, taps))])


def _dice(table: Table) -> Iterator[Choice]:
    for die, count in Counter(table.dice or ()).items():
        colour = "" if die.colour == UNKNOWN else word(die.colour)
        note = " ".join([colour, *[f"×{count}"] * (count > 1)]).strip()
        yield _face(table, die.face)._replace(word=_words(die), picture=_picture(die), note=note)


def _face(table: Table, face: int) -> Choice:
    label = word(_action(table, face) or face)
    return Choice(str(face), label, picture=_picture(Die(face, UNKNOWN)))


def _switches(chosen: set[str]) -> Iterator[Choice]:
    return (Choice(name, _(text), "aside") for name, text in _BESIDES.items() if name not in chosen)


def _buildings(table: Table, taps: Taps) -> Iterator[str]:
    """The houses and pillars that the player built, which a game of facts must know."""
    you = table.sides["player"]
    free = {
        "house": [town for town in ALL_TOWNS if town not in you.houses],
        "pillar": [town for town in base_game.CATHEDRALS if town not in you.pillars],
    }
    done = Choice("done", _("Nothing more"), "usual")
    while True:
        pieces = choices_of(piece for piece, towns in free.items() if towns)
        piece = taps.choose(_("Did you build anything?"), [done, *pieces], quiet=["done"])
        if piece not in free:
            return
        town = taps.choose(_("In which town?"), choices_of(free[piece]))
        free[piece].remove(town)
        yield f"{piece} {town}"


def _action(table: Table, face: int) -> str:
    return table.wheel[face - 1] if table.wheel else ""


def _words(die: Die) -> str:
    return str(die.face) if die.colour == UNKNOWN else f"{die.colour} {die.face}"


def _picture(die: Die) -> Markup:
    return render("web/play/tiletum/die.html", die=die)
