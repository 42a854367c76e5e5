"""The events of each game, and the SQLite log that keeps them. No rule lives here."""
