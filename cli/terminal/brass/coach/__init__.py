"""The coach's commands."""
