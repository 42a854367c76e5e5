"""Tiletum on the screen."""

COMMANDS = {
    "new": "cli.tiletum.new:new",
    "box": "cli.tiletum.box:box",
    "simulate": "cli.tiletum.simulate:simulate",
}
