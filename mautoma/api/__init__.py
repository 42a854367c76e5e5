"""The library: all that a player can do, with every guard. Each front end is built on it."""
