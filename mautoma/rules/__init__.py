"""The rules of each game. They take values and emit events, and know no text and no storage."""
