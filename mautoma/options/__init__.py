"""From the options of `new` to a game's first event. Some are words, and some name files."""
