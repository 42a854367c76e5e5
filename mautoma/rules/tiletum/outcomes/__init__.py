"""Asking for outcomes: the program says the rule, and the player says what came of it.

The rules and rulings are those of `automa`. Only who looks at the map and the displays differs.
"""
