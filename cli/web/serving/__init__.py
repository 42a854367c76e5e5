"""`mautoma serve`: the pages on a socket, behind guards. The app imports none of this."""
