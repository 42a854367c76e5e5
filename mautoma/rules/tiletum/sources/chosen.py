"""Which way of asking a game uses. No other rule looks at the option."""

from events.tiletum.moves import Options
from mautoma.rules.tiletum.automa.source import Source
from mautoma.rules.tiletum.sources.facts import Facts
from mautoma.rules.tiletum.sources.outcomes import Outcomes


def source_for(options: Options) -> Source:
    return Outcomes() if options.ask == "outcomes" else Facts()
