"""Pure folds of events into views. Nothing here decides, draws or prints."""
