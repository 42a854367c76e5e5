"""The screens of one game, besides its table."""
