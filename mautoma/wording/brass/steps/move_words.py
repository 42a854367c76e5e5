"""The sentences for what either side does in a turn."""

from events.brass import moves
from events.brass.components import Industry, Owner
from mautoma.wording.brass import names
from mautoma.wording.brass.explanations import action_name
from mautoma.wording.brass.steps import instructions as do
from mautoma.wording.language import N_, _, ngettext, pgettext, word
from mautoma.wording.sentences import Sentence

_HEADINGS = {
    "only": N_("Its one action: {action}"),
    "first": N_("First action: {action}"),
    "second": N_("Second action: {action}"),
}
_NEW_TILES: dict[Industry, str] = {
    "cotton": N_("cotton mill {level} in {place}"),
    "port": N_("port {level} in {place}"),
    "shipyard": N_("shipyard {level} in {place}"),
    "iron": N_("iron works {level} in {place}"),
    "coal": N_("coal mine {level} in {place}"),
}
_CUBES_FROM: dict[tuple[Owner, Industry], str] = {
    ("player", "coal"): N_("{count} coal from your coal mine {level} in {place}"),
    ("player", "iron"): N_("{count} iron from your iron works {level} in {place}"),
    ("automa", "coal"): N_("{count} coal from the Mautoma's coal mine {level} in {place}"),
    ("automa", "iron"): N_("{count} iron from the Mautoma's iron works {level} in {place}"),
}


def begin_action(begin: do.BeginAction) -> Sentence:
    heading = _(_HEADINGS[begin.which], action=action_name(begin.action))
    return Sentence("", heading, is_subheading=True)


def discard_cards(discard: do.DiscardCards) -> Sentence:
    text = ngettext(
        "Card {cards:list} is discarded: no slot is valid.",
        "Cards {cards:list} are discarded: no slot is valid.",
        len(discard.cards),
        cards=discard.cards,
    )
    return Sentence("", text, is_subheading=True)


def place_tile(placed: do.PlaceTile) -> Sentence:
    tile = placed.tile
    place = names.slot_name(tile) if placed.names_slot else tile.town
    text = _(_NEW_TILES[tile.industry], level=names.NUMERALS[tile.level], place=place)
    over = _(", over {tile}", tile=names.owned_kind(placed.over)) if placed.over else ""
    return Sentence(_("Build"), text + names.tile_state(tile) + over)


def place_link(link: moves.LinkPlaced) -> Sentence:
    if link.era == "canal":
        return Sentence(_("Link"), _("canal from {start} to {end}", start=link.start, end=link.end))
    return Sentence(_("Link"), _("rail from {start} to {end}", start=link.start, end=link.end))


def take_cubes(take: do.TakeCubes) -> Sentence:
    tile, place = take.source.tile, take.source.place
    message = _CUBES_FROM[tile.owner, tile.industry]
    level = names.NUMERALS[tile.level]
    return Sentence(_("Take"), _(message, count=take.count, level=level, place=place))


def buy_cubes(buy: do.BuyCubes) -> Sentence:
    facts = {"taken": buy.count, "resource": buy.market.resource, "price": buy.market.price}
    if buy.from_stock:
        text = _("{taken} {resource:word} from the supply, as the market is empty", **facts)
    else:
        text = ngettext(
            "{taken} {resource:word} from the market ({count} left, next at £{price})",
            "{taken} {resource:word} from the market ({count} left, next at £{price})",
            buy.market.cubes,
            **facts,
        )
    return Sentence(_("Take"), text)


def sell_cubes(sell: do.SellCubes) -> Sentence:
    text = _(
        "{count} {resource:word} from the new tile to the market (now {cubes}, next at £{price})",
        count=sell.count,
        **sell.market._asdict(),
    )
    return Sentence(_("Move"), text)


def flip_tiles(flip: do.FlipTiles) -> Sentence:
    if flip.port is None:
        return Sentence(_("Flip"), flip.tile.name)
    return Sentence(_("Flip"), _("{mill} and {port}", mill=flip.tile.name, port=flip.port.name))


def develop_tiles(develop: do.DevelopTiles) -> Sentence:
    """The level is spelt out because, typed back, `develop port I` means a port and an iron."""
    tiles = (
        _("{industry} (level {level})", industry=_(names.INDUSTRIES[name]), level=names.NUMERALS[n])
        for name, n in develop.kinds
    )
    return Sentence(_("Develop"), ", ".join(tiles))


def remove_tiles(remove: do.RemoveTiles) -> Sentence:
    return Sentence(_("Remove"), "; ".join(map(names.tile_name, remove.tiles)))


def move_marker(drawn: moves.DistantTileDrawn) -> Sentence:
    facts = {"steps": drawn.steps, "space": drawn.marker, "town": drawn.mill.town}
    if drawn.sold:
        text = _("the distant market's marker by {steps}, to space {space}", **facts)
    else:
        text = _("the distant market's marker by {steps}, to the X: no sale in {town}", **facts)
    return Sentence(_("Move"), text)


def sales_cut_short(cut: do.SalesCutShort) -> Sentence:
    text = ngettext(
        "The X ends the action, so your mill in {towns:list} does not sell.",
        "The X ends the action, so your mills in {towns:list} do not sell.",
        len(cut.towns),
        towns=cut.towns,
    )
    return Sentence("", text)


def sale_missed(missed: do.SaleMissed) -> Sentence:
    text = _(
        "Your mill in {town} could still have sold. For that, undo, then: {action:word}",
        town=missed.town,
        action=missed.action,
    )
    return Sentence("", text, replaces_offer=True)


def count_money(money: do.CountMoney) -> Sentence:
    facts = {"amount": abs(money.amount), "money": money.left}
    if money.is_income:
        text = _("£{amount} of income; you have £{money}", **facts)
    else:
        text = _("£{amount}; you have £{money}", **facts)
    return Sentence(pgettext("money", "Gain") if money.amount > 0 else _("Pay"), text)


def move_income(income: moves.IncomeMoved) -> Sentence:
    text = _("to space {space}, level {level}", space=income.space, level=income.level)
    return Sentence(_("Income"), text)


def pass_action(_passed: object) -> Sentence:
    return Sentence(_("Pass"), "")


def spend_card(spent: moves.CardSpent) -> Sentence:
    return Sentence(_("Discard"), word(spent.card))


def take_cards(taken: moves.CardsTaken) -> Sentence:
    return Sentence(_("Draw"), ", ".join(map(word, taken.cards)))
