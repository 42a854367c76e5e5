"""Tools for maintainers. Each runs as `python3 scripts/run.py python -m scripts.NAME`."""
