"""The set-up of Tiletum as steps for the table."""

from collections.abc import Iterator

from events.tiletum.moves import GameStarted
from mautoma.rules.tiletum.box.lookup import uses_stand_in_cards
from mautoma.wording.language import N_, _
from mautoma.wording.sentences import Sentence, seat_name
from projections.tiletum.table import Table


def set_up(table: Table, started: GameStarted) -> list[Sentence]:
    return list(_sentences(table, from_position=started.position is not None))


def _sentences(table: Table, from_position: bool) -> Iterator[Sentence]:
    if table.practice:
        yield Sentence(
            "",
            _(
                "A demonstration. The map, the numbers and the cards are stand-ins, and the "
                "program deals the whole table: see `board`. "
                "It keeps no resources or score for you."
            ),
        )
    elif from_position:
        yield Sentence(_("Lay out"), _("the position, as `board` shows it"))
    else:
        yield from _real_table(table)
    order = [seat_name(seat, table) for seat in table.order]
    yield Sentence(
        _("Order"), _("{seats:list}. On the king track, the first disc lies lowest.", seats=order)
    )
    if table.box.stand_in and not table.practice:
        yield Sentence("", _("Your box file says that its values are stand-ins."))
    elif uses_stand_in_cards(table) and not table.practice:
        yield Sentence(
            "",
            _(
                "Stand-in cards are in play, not Mauro Gibertoni's. If you have printed his, "
                "type them in with `box cards` and start again, or draw them yourself with "
                "`new --cards table`."
            ),
        )
    if not (table.practice or table.asks_outcomes):
        yield Sentence("", _("To be asked less, and never about the map: `new --ask outcomes`."))


def _real_table(table: Table) -> Iterator[Sentence]:
    yield Sentence(
        _("Lay out"),
        _("the board and your own area as for {count} players", count=len(table.seats)),
    )
    yield Sentence(
        _("Give"),
        _(
            "each Mautoma a player board with a face-down AP marker on each of its five "
            "buildings, 7 houses and 7 pillars"
        ),
    )
    yield Sentence(
        _("Place"),
        _(
            "each Mautoma's merchant, architect and one more house in Tiletum, "
            "and its king disc on 0"
        ),
    )
    if not table.options.beat_your_score:
        yield Sentence(
            _("Place"),
            _("each Mautoma's score disc on 10, if you wish: the program keeps its score"),
        )
    if table.options.cards == "table":
        yield Sentence(
            _("Tuck"), _("a random character card under each Mautoma's board, either row showing")
        )
        yield Sentence(
            _("Shuffle"), _("the five action cards, and lay out the cards of the four fairs")
        )
    draws_towns = table.options.cards == "table" and table.asks_outcomes
    if draws_towns:
        yield Sentence(_("Shuffle"), _("all eight town tiles into a pile, the fairs' too"))
    if table.options.dice == "seed":
        everything = N_(
            "The program rolls the dice, flips the corruption tokens and draws the town tiles."
        )
        dice_only = N_("The program rolls the dice and flips the corruption tokens.")
        yield Sentence("", _(dice_only if draws_towns else everything))
