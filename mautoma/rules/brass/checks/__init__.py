"""Checking the rules: a random player, the invariants, and rulings corrected since a release."""
