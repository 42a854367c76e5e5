"""Tiletum: its box file, positions and events."""
