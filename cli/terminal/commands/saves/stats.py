"""`stats`: the player's record over all saves."""

from rich import box
from rich.table import Column, Table

from cli.terminal.commands.saves.games import print_unreadable
from cli.terminal.context import Context, Reply
from cli.terminal.report import Report
from mautoma import Listing, Tally
from mautoma.wording.language import _
from mautoma.wording.record import tally_cells, tally_name

_BARS = "▁▂▃▄▅▆▇█"
_CHARTED = 10


class RecordShown(Reply):
    listing: Listing

    def print(self, context: Context) -> None:
        if record := self.listing.record():
            context.out.draw(_table(record))
        else:
            context.out.say(_("No saved games in {path}", path=context.saves.path))
        print_unreadable(context, self.listing)

    def report(self, context: Context) -> Report:
        record = [tally._asdict() for tally in self.listing.record()]
        return Report({"stats": record, "unreadable": list(self.listing.unreadable)})


def stats(context: Context) -> Reply:
    """Show your record. Each game counts once, by its current branch.

    Example:
      mautoma stats
    """
    return RecordShown(context.saves.listing())


def _table(record: list[Tally]) -> Table:
    numbers = (Column(heading, justify="right") for heading in tally_cells(record[0]))
    table = Table(
        _("Game"),
        *numbers,
        _("Last scores"),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )
    top = max(tally.best or 1 for tally in record)
    for tally in record:
        chart = "".join(_BARS[p * (len(_BARS) - 1) // top] for p in tally.scores[-_CHARTED:])
        table.add_row(tally_name(tally), *tally_cells(tally).values(), chart)
    return table
