"""Saved games: the one part of the rules package that touches SQLite and the clock."""
