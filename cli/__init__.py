"""The command line: commands, prompts, views, and every sentence that the player reads."""
