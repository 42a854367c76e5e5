"""Brass: Lancashire on the screen."""

COMMANDS = {
    "new": "cli.brass.new:new",
    "build": "cli.brass.actions:build",
    "link": "cli.brass.actions:link",
    "develop": "cli.brass.actions:develop",
    "sell": "cli.brass.actions:sell",
    "loan": "cli.brass.actions:loan",
    "pass": "cli.brass.actions:pass_turn",
    "simulate": "cli.brass.simulate:simulate",
}
