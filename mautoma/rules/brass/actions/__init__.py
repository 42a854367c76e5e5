"""The player's six actions: the values, their rules, and how each is typed."""
