"""Brass events as things to do at the table."""

from collections.abc import Sequence

from cli.wording.brass import names
from cli.wording.brass.names import kind_name, tile_name, tile_state
from cli.wording.brass.table import REASONS
from cli.wording.language import _, ngettext, word
from cli.wording.sentences import Sentence, points_by_seat, seat_name
from events.brass import moves
from events.brass.moves import CardDrawn
from events.core import Event, PileLaid, PileStacked, PointsScored
from mautoma.api.results import StepEvents
from mautoma.brass.player.hand import ROUNDS
from projections.brass.board import AUTOMA_DECK, Board


def clock(state: Board) -> str:
    era = _(names.ERAS[state.era])
    return _("{era}, round {round} of {rounds}", era=era, round=state.round, rounds=ROUNDS)


def standing(board: Board) -> list[str]:
    return [*points_by_seat(board), f"£{board.money}"]


def heading(before: Board, step: StepEvents) -> str:
    if step.kind != "automa":
        if before.round == ROUNDS:
            return _("{era}: the end", era=_(names.ERAS[before.era]))
        return _("End of round {round}", round=before.round)
    cards = [event.card for event in step.events if isinstance(event, CardDrawn)]
    who = _("Mautoma draws card {cards:list}", cards=cards) if cards else seat_name("automa")
    return f"{clock(before)} · {who}"


def sentences(before: Board, events: Sequence[Event], earlier: Sequence[Event]) -> list[Sentence]:
    lines: list[Sentence] = []
    for event, board in before.through(events):
        for line in _building(event, board) or _trade(event, board) or _upkeep(event, board):
            _add(lines, line)
    return lines


def _add(lines: list[Sentence], line: Sentence) -> None:
    """Like lines become one: a second cube from one place, a later income, tiles that go."""
    last = lines[-1] if lines else Sentence("", "")
    if line.verb == last.verb == _("Take") and last == line:
        lines[-1] = Sentence(line.verb, line.rest.replace("1", "2", 1))
    elif line.verb == last.verb == _("Income"):
        lines[-1] = line
    elif line.verb == last.verb and line.verb in (_("Remove"), _("Develop")):
        lines[-1] = Sentence(line.verb, f"{last.rest}; {line.rest}")
    else:
        lines.append(line)


def _building(event: Event, board: Board) -> list[Sentence]:
    match event:
        case moves.TileBuilt(tile=tile, over=over):
            several = len(board.atlas.places[tile.town].slots) > 1
            place = names.slot_name(tile) if several else tile.town
            text = _("{tile} in {place}", tile=kind_name(tile.industry, tile.level), place=place)
            text += tile_state(tile) + (
                _(", over {tile}", tile=names.owned_kind(over)) if over else ""
            )
            return [Sentence(_("Build"), text)]
        case moves.LinkPlaced():
            link = _(names.LINKS[event.era])
            return [
                Sentence(
                    _("Link"),
                    _("{link} from {start} to {end}", link=link, start=event.start, end=event.end),
                )
            ]
        case moves.CubeTaken(source=source):
            return [
                Sentence(
                    _("Take"),
                    _(
                        "1 {resource:word} from {tile}",
                        resource=source.industry,
                        tile=tile_name(source, board),
                    ),
                )
            ]
        case moves.CubeBought(from_stock=True):
            return [
                Sentence(
                    _("Take"),
                    _(
                        "1 {resource:word} from the supply, as the market is empty",
                        resource=event.resource,
                    ),
                )
            ]
        case moves.CubeBought():
            return [
                Sentence(_("Take"), _("1 {resource:word} from the market", resource=event.resource))
            ]
        case moves.CubesSold(source=source):
            return [
                Sentence(
                    _("Move"),
                    _(
                        "{count} {resource:word} from the new tile to the market",
                        count=event.cubes,
                        resource=source.industry,
                    ),
                )
            ]
        case moves.TileFlipped(tile=tile) if tile.industry not in ("cotton", "port"):
            return [Sentence(_("Flip"), tile_name(tile, board))]
        case moves.TileDeveloped():
            return [Sentence(_("Develop"), kind_name(event.industry, event.level))]
    return []


def _trade(event: Event, board: Board) -> list[Sentence]:
    match event:
        case moves.CottonSold():
            mill, port = tile_name(event.mill, board), tile_name(event.port, board)
            return [Sentence(_("Flip"), _("{mill} and {port}", mill=mill, port=port))]
        case moves.DistantTileDrawn(sold=True):
            moved = _(
                "the distant market's marker by {steps}, to space {space}",
                steps=event.steps,
                space=event.marker,
            )
            return [Sentence(_("Move"), moved), Sentence(_("Flip"), tile_name(event.mill, board))]
        case moves.DistantTileDrawn():
            return [
                Sentence(
                    _("Move"),
                    _(
                        "the distant market's marker by {steps}, to the X: no sale in {town}",
                        steps=event.steps,
                        town=event.mill.town,
                    ),
                )
            ]
        case moves.MoneyChanged(amount=amount) if amount or event.reason == "develop":
            facts = {"amount": abs(amount), "money": board.money}
            if event.reason == "income":
                text = _("£{amount} of income; you have £{money}", **facts)
            else:
                text = _("£{amount}; you have £{money}", **facts)
            return [Sentence(_("Gain") if amount > 0 else _("Pay"), text)]
        case moves.IncomeMoved():
            return [
                Sentence(
                    _("Income"),
                    _(
                        "to space {space}, level {level}",
                        space=event.space,
                        level=event.level,
                    ),
                )
            ]
        case moves.Passed(owner="player"):
            return [Sentence(_("Pass"), "")]
        case moves.CardSpent():
            return [Sentence(_("Discard"), word(event.card))]
        case moves.CardsTaken():
            return [Sentence(_("Draw"), ", ".join(map(word, event.cards)))]
    return []


def _upkeep(event: Event, board: Board) -> list[Sentence]:
    match event:
        case PointsScored():
            facts = {"seat": seat_name(event.seat), "reason": _(REASONS[event.reason])}
            text = ngettext(
                "{seat}: {count} point ({reason})",
                "{seat}: {count} points ({reason})",
                event.points,
                **facts,
            )
            return [Sentence(_("Score"), text)]
        case moves.TileRemoved():
            return [Sentence(_("Remove"), tile_name(event.tile))]
        case moves.EraEnded(era="canal"):
            return [Sentence(_("Remove"), _("every canal"))]
        case moves.MatSet():
            return [
                Sentence(_("Clear"), _("the level I tiles and shipyards 0 off the Mautoma's mat"))
            ]
        case moves.MarkerSet():
            lines = [Sentence(_("Reset"), _("the distant market's marker and tiles"))]
            return lines + ([players_deck(20)] if board.options.hand == "table" else [])
        case PileLaid(pile=pile) if pile == AUTOMA_DECK:
            return _new_deck(event, board)
    return []


def _new_deck(event: PileLaid, board: Board) -> list[Sentence]:
    is_real, is_stacked = isinstance(event, PileStacked), len(event.layers) > 1
    if is_stacked:
        return [automas_deck(board)] if is_real else []
    if is_real:
        return [
            Sentence(
                _("Shuffle"), _("the Mautoma's discards into a new deck, less any card in play")
            )
        ]
    return [Sentence("", _("The Mautoma's deck is reshuffled."))]


def players_deck(count: int) -> Sentence:
    return Sentence(
        _("Shuffle"), _("the 40 cards; {count} of them are your deck. Draw 8.", count=count)
    )


def automas_deck(board: Board) -> Sentence:
    cards = sorted(map(int, board.piles[AUTOMA_DECK].cards))
    text = _(
        "the Mautoma's deck from cards {cards:spaced}. On top: 4 A, 3 B and 3 C, shuffled. "
        "Then one of each, shuffled. Then the rest, shuffled.",
        cards=cards,
    )
    return Sentence(_("Stack"), text)


def set_up(board: Board, started: moves.GameStarted) -> list[Sentence]:
    if started.position:
        return [Sentence(_("Lay out"), _("the position, as `board` shows it"))]
    lines = [
        Sentence(
            _("Lay out"),
            _(
                "the {map:word} map for two players, with full coal and iron markets",
                map=board.options.map,
            ),
        ),
        Sentence(
            _("Take"),
            _(
                "£{money}, and put your income marker on space {space}, level {level}. "
                "The Mautoma has no money and no income.",
                money=board.money,
                space=board.income_space,
                level=board.income,
            ),
        ),
        Sentence(
            _("Fill"),
            _("the Mautoma's mat: {mat}", mat=names.mat_text(board, board.mats["automa"])),
        ),
    ]
    if board.options.hand == "table":
        lines.append(players_deck(19))
    else:
        lines.append(Sentence(_("Draw"), ", ".join(map(word, board.hand))))
    if board.options.cards == "table":
        lines.append(automas_deck(board))
    return [*lines, Sentence("", _("You always go first. In round 1 you have one action."))]
