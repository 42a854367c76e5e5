"""Talking with a person at a terminal: `play`, and the questions of `next`."""
