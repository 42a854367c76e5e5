"""Saved games: their folder, their branches, changes to them, and their exports."""
