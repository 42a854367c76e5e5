"""What the Mautoma's action came to. Each thing that scores has a stage, so none can be missed."""

from collections.abc import Iterator, Sequence
from typing import Any

from cli.pictures.templates import render
from cli.web.play.stages import Choice, Taps, choices_of
from mautoma import Question
from mautoma.tiletum import CREST_COLOURS, UNKNOWN, Brief, Table, base_game, possible_crests
from mautoma.wording.language import _, word

_POINTS = range(100)
_CONTRACT_POINTS = range(1, base_game.BEST_CONTRACT + 1)
_PLAIN, _CREST, _CONTRACT, _NONE, _IMPOSSIBLE = "plain", "crest", "contract", "none", "impossible"


class _Haul:
    """Asks for the tiles of one action in order, and offers only what the automa can still take."""

    def __init__(self, taps: Taps, table: Table, brief: Brief | None, keeps_points: bool) -> None:
        self.taps, self._keeps_points = taps, keeps_points
        self._all_crests = possible_crests(table)
        held = brief.crests if brief else ()
        self.crests = [crest for crest in self._all_crests if crest not in held]
        self.room = brief.contract_room if brief else 1
        self._is_sector_unknown = brief is not None and brief.sector_tile == UNKNOWN
        if known := brief and brief.sector_tile:
            self.room -= known.startswith("contract:")
            self.crests = [crest for crest in self.crests if known != f"crest:{crest}"]

    def sector(self, others: Sequence[Choice] = ()) -> str:
        """The sector's tile, unless the program knows it or there is none."""
        if not self._is_sector_unknown:
            return ""
        tile = self.any_tile(_("Which tile did it take from the sector?"), others)
        return {_PLAIN: "", _IMPOSSIBLE: tile}.get(tile, f"sector {tile}")

    def any_tile(self, prompt: str, others: Sequence[Choice] = ()) -> str:
        """A tile that comes with a die or the king track, even if the automa cannot keep it."""
        return self._tile(prompt, self._all_crests, True, others)

    def from_the_map(self, prompt: str) -> str:
        return self._tile(prompt, self.crests, self.room > 0, [Choice(_NONE, _("No tile"))])

    def contract(self, prompt: str, others: Sequence[Choice] = ()) -> str:
        if self._keeps_points:
            tapped = self.taps.number(prompt, _CONTRACT_POINTS, others=others)
            tapped = f"contract {tapped}" if tapped.isdecimal() else tapped
        elif others:
            tapped = self.taps.choose(
                prompt, [Choice(_CONTRACT, _("A contract"), "usual"), *others]
            )
        else:
            tapped = _CONTRACT
        self.room -= tapped.startswith(_CONTRACT)
        return tapped

    def crest(self, among: Sequence[str], others: Sequence[Choice] = ()) -> str:
        swatch = "web/play/tiletum/crest.html"
        choices = [Choice(c, word(c), picture=render(swatch, colour=_colour(c))) for c in among]
        name = self.taps.choose(_("Which crest?"), [*choices, *others])
        self.crests = [crest for crest in self.crests if crest != name]
        return f"crest {name}" if name in among and not _colour(name) else name

    def _tile(
        self, prompt: str, crests: Sequence[str], has_room: bool, others: Sequence[Choice]
    ) -> str:
        kinds = [Choice(_PLAIN, _("A plain tile"), "usual")]
        kinds += [Choice(_CREST, _("A crest"))] * bool(crests)
        kinds += [Choice(_CONTRACT, _("A contract"))] * has_room
        kind = self.taps.choose(prompt, [*kinds, *others], quiet=[_CREST])
        if kind == _CREST:
            return self.crest(crests)
        return self.contract(_("The contract's points?")) if kind == _CONTRACT else kind


def on_the_map(question: Question[Any], table: Table, taps: Taps) -> str:
    """A merchant's or an architect's action: the town, its points, and the tiles."""
    brief = _brief(question)
    town = _town(brief, taps) if brief.towns else ""
    if town == _IMPOSSIBLE:
        return town
    points = _points(brief, taps) if town in brief.towns else ""
    has_sector = brief.sector_tile == UNKNOWN
    ways = [
        Choice(_PLAIN, _("All plain"), "usual"),
        Choice("special", _("A crest or a contract")),
        Choice("fewer", _("Fewer than 2 on the map")),
        *([] if brief.towns else [_impossible()]),
    ]
    if has_sector:
        prompt = _("Its tiles, one from the sector and 2 from the map?")
    else:
        prompt = _("Its 2 tiles from the map?")
    way = taps.choose(prompt, ways, quiet=["special", "fewer"])
    if way == _IMPOSSIBLE:
        return way
    haul = _Haul(taps, table, brief, brief.keeps_points)
    sector, tiles = ("", [_PLAIN] * 2) if way == _PLAIN else (haul.sector(), list(_map_tiles(haul)))
    named = [tile for tile in tiles if tile != _PLAIN]
    return " ".join([town, points, f"{len(tiles)} tiles", *named, sector])


def on_display(question: Question[Any], table: Table, taps: Taps) -> str:
    """A contract action: the sector's tile, the highest contract, then a crest or the lowest."""
    brief = _brief(question)
    haul = _Haul(taps, table, brief, brief.keeps_points)
    if (sector := haul.sector([_impossible()])) == _IMPOSSIBLE:
        return sector
    nothing, tiles = Choice(_NONE, _("Nothing more"), "aside"), []
    if haul.room > 0:
        prompt = _("The highest contract's points?") if brief.keeps_points else _("Its first tile?")
        tiles.append(haul.contract(prompt, [Choice(_NONE, _("No contract there"), "aside")]))
    if haul.room > 0 and tiles != [_NONE]:
        crest = [Choice(_CREST, _("A new crest"), "aside")] * bool(haul.crests)
        prompt = _("Then a new crest, or the lowest contract?")
        second = haul.contract(prompt, [*crest, nothing])
        tiles.append(haul.crest(haul.crests) if second == _CREST else second)
    elif haul.crests or not taps.entered:
        tiles.append(haul.crest(haul.crests, [Choice(_NONE, _("No new crest there"), "aside")]))
    return " ".join([*([tile for tile in tiles if tile != _NONE] or [_NONE]), sector])


def character(question: Question[Any], table: Table, taps: Taps) -> str:
    wanted: Any = question.facts["wanted"]
    choices = [
        choice._replace(picture=render("web/play/tiletum/character.html", kind=choice.word))
        for choice in choices_of(wanted)
    ]
    choices += [Choice(_NONE, _("None of these"), "aside")] * bool(question.facts["may_fail"])
    if question.facts["pick"] == 1:
        prompt = _("Which is the first of these on the character display?")
    else:
        prompt = _("After the refill, which is the first of these on display?")
    kind, brief = taps.choose(prompt, choices), _brief(question)
    return f"{kind} {_Haul(taps, table, brief, brief.keeps_points).sector()}"


def one_tile(question: Question[Any], table: Table, taps: Taps) -> str:
    """The tile of a sector or of the king track."""
    return _Haul(taps, table, None, bool(question.facts["points"])).any_tile(_("Which tile is it?"))


def _town(brief: Brief, taps: Taps) -> str:
    """A figure that a card has moved mostly builds where it stands."""
    is_house = brief.action == "merchant"
    prompt = _("Where did its house go?") if is_house else _("Where did its pillar go?")
    nowhere = Choice("nowhere", _("Nowhere to build"), "aside")
    return taps.choose(prompt, [*choices_of(brief.towns, brief.origin), nowhere, _impossible()])


def _points(brief: Brief, taps: Taps) -> str:
    if brief.action == "merchant":
        prompt = _("The points printed on that house space?")
        return f"{taps.number(prompt, _POINTS, usual=0)} points" if brief.keeps_points else ""
    empty = Choice("empty", _("No cathedral tile was left"), "aside")
    if not brief.keeps_points:
        taken = Choice("taken", _("It took a cathedral tile"), "usual")
        return taps.choose(_("The cathedral's tiles?"), [taken, empty]).replace(taken.word, "")
    top = taps.number(_("The points of the cathedral tile that it took?"), _POINTS, others=[empty])
    if top == empty.word:
        return top
    return f"{top} {taps.number(_('The points on the cost tile of that cathedral?'), _POINTS)}"


def _map_tiles(haul: _Haul) -> Iterator[str]:
    for prompt in (_("Its first tile from the map?"), _("Its second tile from the map?")):
        if (tile := haul.from_the_map(prompt)) == _NONE:
            return
        yield tile


def _impossible() -> Choice:
    return Choice(_IMPOSSIBLE, _("It can do nothing"), "aside")


def _colour(crest: str) -> str:
    return crest if crest in CREST_COLOURS else ""


def _brief(question: Question[Any]) -> Brief:
    brief = question.facts["brief"]
    assert isinstance(brief, Brief)
    return brief
