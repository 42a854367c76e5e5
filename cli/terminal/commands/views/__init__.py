"""The commands that only look at a game."""
