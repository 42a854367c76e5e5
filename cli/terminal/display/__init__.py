"""Writing text and steps to the terminal."""
