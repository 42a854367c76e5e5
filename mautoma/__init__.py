"""The rules: they take views and give events. Only `mautoma.saves` touches a save or the clock."""

__version__ = "1.0.0"
