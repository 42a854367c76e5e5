"""The screen of play: the table, its controls, and the Why and Score tabs."""
