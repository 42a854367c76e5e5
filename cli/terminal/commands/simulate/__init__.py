"""`simulate`: whole games in memory."""
