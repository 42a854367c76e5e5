"""The commands that both games share, and those that belong to no game."""
