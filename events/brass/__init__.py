"""Brass: Lancashire: its components, positions and events."""
