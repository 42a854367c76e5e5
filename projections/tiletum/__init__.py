"""The table of Tiletum."""
