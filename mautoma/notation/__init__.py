"""Words to values: the one place that reads what a player types."""
