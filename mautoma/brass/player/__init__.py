"""The player's six actions: how each is typed, checked and carried out."""
