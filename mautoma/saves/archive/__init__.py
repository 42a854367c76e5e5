"""The `jsonl` export, and the checks that an import must pass."""
