"""The commands that start a game and move it on."""
