"""The Tiletum box file."""
