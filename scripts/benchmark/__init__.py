"""Speed, as a ratio to a minimal script. Run it as `python -m scripts.benchmark`."""
