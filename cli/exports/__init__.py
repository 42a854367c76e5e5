"""The exports that people read. The `jsonl` archive belongs to the save service."""
