"""What a save knows of the Tiletum table, as SVG. We lack the map, so towns are listed."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin
from textwrap import wrap

from markupsafe import Markup

from cli.wording.language import _, word
from cli.wording.sentences import seat_name
from cli.wording.svg import picture, rect, tag, text
from cli.wording.tiletum.board_facts import fair_text, sector_facts, side_facts
from events.core import Event
from events.tiletum.moves import DieTaken
from events.tiletum.position import Seat
from mautoma.tiletum.box import lookup
from projections.tiletum.table import Table

_WIDTH, _CENTRE, _RADIUS = 520, 165, 155
_TRACK_AT, _SIDES_AT, _SIDE_HEIGHT = 385, 420, 150


def drawing(table: Table, last_move: Sequence[Event]) -> Markup:
    taken = {event.sector for event in last_move if isinstance(event, DieTaken)}
    sectors = (part for face in range(1, 7) for part in _sector(table, face, face in taken))
    sides = (
        part
        for place, seat in enumerate(table.automas)
        for part in _side(table, seat, _SIDES_AT + _SIDE_HEIGHT * place)
    )
    height = _SIDES_AT + _SIDE_HEIGHT * len(table.automas)
    return picture(_WIDTH, height, _("The board"), *sectors, *_fairs(table), *_track(table), *sides)


def _point(turns: float, radius: float) -> tuple[float, float]:
    return _CENTRE + radius * sin(2 * pi * turns), _CENTRE - radius * cos(2 * pi * turns)


def _sector(table: Table, face: int, is_new: bool) -> Iterator[Markup]:
    (x1, y1), (x2, y2) = (_point((face - edge) / 6, _RADIUS) for edge in (1.5, 0.5))
    outline = f"M{_CENTRE} {_CENTRE}L{x1:.0f} {y1:.0f}A{_RADIUS} {_RADIUS} 0 0 1 {x2:.0f} {y2:.0f}Z"
    yield tag("path", d=outline, class_="empty", style="fill:#fdeeb5" if is_new else None)
    action, colours, tile = sector_facts(table, face)
    x, y = _point((face - 1) / 6, 102)
    yield text(x, y - 16, f"{face} {action}", "name")
    yield text(x, y + 28, tile, "small")
    for place, colour in enumerate(colours):
        left = x + 19 * (place - len(colours) / 2)
        yield tag(
            "g",
            tag("title", word(colour)),
            rect(left, y - 7, 17, 17, f"die {colour}"),
            text(left + 8.5, y + 7, face),
        )


def _fairs(table: Table) -> Iterator[Markup]:
    yield text(335, 24, _("Fairs"), "name start")
    for index in range(len(table.fairs)):
        top = 34 + 46 * index
        yield rect(335, top, 175, 40, "empty" if index + 1 != table.round else "die yellow")
        town, _space, tile = fair_text(table, index).partition(" ")
        yield text(343, top + 17, f"{index + 1}. {town}", "start")
        yield text(343, top + 33, tile, "small start")
    you = table.sides["player"]
    lines = [
        f"{_('Your houses')}: {', '.join(you.houses)}",
        f"{_('Your pillars')}: {', '.join(you.pillars) or '0'}",
    ]
    for row, line in enumerate(part for whole in lines for part in wrap(whole, 27)):
        yield text(335, 236 + 14 * row, line, "small start")


def _track(table: Table) -> Iterator[Markup]:
    low = min(lookup.known_king_bottom(table.box) or 0, table.track[-1].space)
    spaces = range(low, max(lookup.king_top(table.box), table.track[0].space) + 1)
    step = (_WIDTH - 30) / len(spaces)
    yield text(12, _TRACK_AT - 40, _("King"), "name start")
    for place, space in enumerate(spaces):
        left = 15 + step * place
        yield rect(left, _TRACK_AT - 10, step - 1, 18, "empty")
        if space % 5 == 0:
            yield text(left + step / 2, _TRACK_AT + 22, space, "small")
        for height, disc in enumerate(disc for disc in table.track if disc.space == space):
            title = tag("title", seat_name(disc.seat))
            yield tag(
                "circle",
                title,
                cx=left + step / 2,
                cy=_TRACK_AT - 1 - 10 * height,
                r=7,
                class_=disc.seat,
            )


def _side(table: Table, seat: Seat, top: int) -> Iterator[Markup]:
    side = table.sides[seat]
    yield tag("circle", cx=19, cy=top + 9, r=7, class_=seat)
    yield text(32, top + 14, seat_name(seat), "name start")
    for place, (building, size) in enumerate(
        zip(side.buildings, lookup.rooms(table.box), strict=True)
    ):
        left = 12 + 43 * place
        for floor in range(1, size + 1):
            y = top + 114 - 29 * floor
            yield rect(left, y, 40, 27, seat if floor in building.floors else "empty")
            if floor in building.floors:
                yield text(left + 20, y + 18, word(building.type)[:3], "light")
        yield text(left + 20, top + 127, word(building.crest or "")[:6], "small")
    lines = (
        part
        for label, facts in side_facts(table, seat)
        if facts
        for part in wrap(f"{label}: {facts}", 43)
    )
    for row, line in enumerate(lines):
        yield text(235, top + 14 + 15 * row, line, "small start")
