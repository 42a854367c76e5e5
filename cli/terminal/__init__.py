"""The `mautoma` command: options in, a reply out, as text or as JSON."""
