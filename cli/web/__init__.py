"""The table page: the saved games in a browser. Only `serve` imports it."""
