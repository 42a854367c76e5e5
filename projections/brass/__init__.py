"""The board of Brass: Lancashire."""
