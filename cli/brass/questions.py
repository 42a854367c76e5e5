"""The questions of Brass, and its refusals."""

from typing import Any

from cli.brass.names import owned_kind, slot_name, tile_state
from cli.language import N_, _, words
from cli.output import Output
from cli.screen import Asking
from mautoma.engine.turn import Question

_BY_NUMBER = N_("Give the number of one of the options.")

QUESTIONS = {
    "action": (
        N_("Your action ({left} left, £{money})?"),
        N_(
            "Type build INDUSTRY TOWN, link TOWN TOWN, develop INDUSTRY, sell MILL-TOWN PORT-TOWN, "
            "sell MILL-TOWN distant, loan 30 or pass. You can:"
        ),
    ),
    "card": (
        N_("Draw a Mautoma card. Which number is it?"),
        N_("Give the number printed on the card."),
    ),
    "top-card": (
        N_("Which number is on the back of the Mautoma's deck?"),
        N_("Leave the top card where it is, and give the number printed on its back."),
    ),
    "distant-tile": (
        N_("Turn over a distant-market tile. What is its number?"),
        N_("Give the number of spaces that the marker moves, without a minus sign."),
    ),
    "which-coal": (N_("Which mine gives the coal?"), _BY_NUMBER),
    "which-iron": (N_("Which works gives the iron?"), _BY_NUMBER),
    "which-mill": (N_("Which mill sells?"), _BY_NUMBER),
    "which-port": (N_("Which port buys?"), _BY_NUMBER),
    "which-overbuild": (N_("Which tile do you build over?"), _BY_NUMBER),
    "which-to-give-up": (
        N_("You are £{debt} short. Which tile do you give up, for half its cost?"),
        _BY_NUMBER,
    ),
    "which-mill-town": (N_("Which town's mill sells: {choices:words}?"), N_("Name one of them.")),
    "which-buyer": (N_("Where does it sell: {choices:words}?"), N_("Name one of them.")),
    "more-sales": (
        N_("Sell more in this action: {choices:words}?"),
        N_("Name a mill's town and its buyer, or say done."),
    ),
    "loan-amount": (N_("How many pounds: {choices:list}?"), N_("Each £10 costs one income level.")),
    "which-card": (
        N_("Which card do you discard: {choices:words}?"),
        N_("Name one. To skip this question, end an action with: with CARD"),
    ),
}

REFUSALS = {
    "not-your-turn": N_("It is not your turn. Play on with: {cmd}next"),
    "too-dear": N_(
        "That costs £{cost} and you have £{money}: take a loan, or do something cheaper."
    ),
    "no-coal": N_("{place} has no coal: link it to a mine or a port."),
    "no-coal-for-rail": N_(
        "A rail from {start} to {end} reaches no coal: link it to a mine or a port."
    ),
    "no-tile-left": N_(
        "Your mat has too few {industry:word} tiles for that: choose another industry."
    ),
    "rail-only-tile": N_(
        "Your lowest {industry:word} tile is level {level}, which waits for the rail era."
    ),
    "develop-first": N_(
        "Your lowest {industry:word} tile is level {level}, which cannot be built now: develop it."
    ),
    "no-such-slot": N_("{town} has no slot for {industry:word}: choose another town."),
    "wrong-slot": N_("Slot {slot} of {town} cannot take {industry:word} now: leave the slot out."),
    "town-full": N_(
        "{town} has no free slot for {industry:word}, and no tile that you may build over: "
        "choose another town."
    ),
    "one-per-town": N_(
        "You have a tile in {town}, and the canal era allows one a town: choose another town, "
        "or overbuild it with a higher level."
    ),
    "no-overbuild": N_(
        "{town} has no {industry:word} tile below level {level} that you may build over. "
        "The Mautoma's mine or works falls only when no such cube is on the board or in the market."
    ),
    "double-needs-two-actions": N_("A build with two cards takes both actions, and you have one."),
    "no-card": N_(
        "You hold no card for {town}, and no {industry:word} card that reaches it: "
        "add `double` to spend two cards and both actions."
    ),
    "not-in-hand": N_("You do not hold {card:word}. Your hand: {hand:words}."),
    "wrong-card": N_("{card:word} cannot pay for that. Use {playable:words}."),
    "no-such-line": N_("No line joins {start} and {end}. {start} has lines to {neighbours:list}."),
    "line-of-other-era": N_("The line from {start} to {end} takes no {era:word}: choose another."),
    "line-taken": N_("The line from {start} to {end} already has a link: choose another."),
    "one-canal": N_("An action builds one canal: name two places."),
    "no-links-left": N_("Each side has only {count} link tiles."),
    "outside-network": N_(
        "Neither {start} nor {end} is in your network: build there, "
        "or link from one of your places."
    ),
    "no-mill": N_("You have no unflipped mill left in {town}: name the mill's town first."),
    "no-port": N_("{town} has no unflipped port left: name another, or `distant`."),
    "not-connected": N_("{town} is not connected to {port}: link them first."),
    "no-market-access": N_(
        "{town} cannot reach the distant market: link it to a port or a market."
    ),
    "market-shut": N_("The distant market is shut for this era: sell to a port."),
    "no-buyer": N_("No such mill of yours can sell: link one to a port or a market."),
    "no-more-loans": N_("Loans end after round {round} of the rail era."),
    "loan-amount": N_("A loan is 10, 20 or 30 pounds."),
    "income-floor": N_("Your income level is {level}, and a loan cannot take it below -10."),
    "tile-of-other-era": N_("{industry:word} of level {level} cannot be on the board in this era."),
    "too-many-cubes": N_("That tile in {town} holds at most {most} cubes."),
    "two-tiles-on-a-slot": N_("{town} would have two tiles on a slot."),
    "two-tiles-in-a-town": N_("{town} would have two tiles of one owner in the canal era."),
    "bad-mat": N_("The {industry:word} stack takes a count for each level, at most: {most}."),
    "no-tile-there": N_("{town} has no such tile."),
    "no-link-there": N_("No link joins {start} and {end}."),
    "say-which-slot": N_("{town} has several such tiles: say which, as in `{town} slot {slot}`."),
}


def asking(question: Question[Any]) -> Asking:
    text, explanation = QUESTIONS[question.id]
    facts: dict[str, Any] = {"choices": question.choices, **question.facts}
    options = [
        f"{number}. {slot_name(tile)}: {owned_kind(tile)}{tile_state(tile)}"
        for number, tile in enumerate(facts.get("options", ()), start=1)
    ]
    if facts.get("hand"):
        options.append(_("Your hand: {hand:words}", hand=facts["hand"]))
    return Asking(_(text, **facts), _(explanation), options)


def print_actions(out: Output, answers: list[str]) -> None:
    """Grouped by their first words. Pairs of rails are many, so only their number shows."""
    if "pass" not in answers:
        return
    pairs = [action for action in answers if action.startswith("link") and "," in action]
    groups: dict[str, list[str]] = {}
    for action in (action for action in answers if action not in pairs):
        parts = action.split(" ")
        lead = 2 if parts[0] == "build" else 1
        groups.setdefault(words(" ".join(parts[:lead])), []).append(words(" ".join(parts[lead:])))
    for lead_words, rests in groups.items():
        out.say(f"  {lead_words}  {', '.join(rests)}".rstrip(), hang=6)
    if pairs:
        text = _(
            "and {count} pairs of rails, such as: {pair:word}", count=len(pairs), pair=pairs[0]
        )
        out.say(f"  {text}", hang=6)
