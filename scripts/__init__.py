"""Tools for maintainers. Each runs as `uv run python -m scripts.NAME`."""
