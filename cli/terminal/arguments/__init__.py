"""The command line: options, parsing, help and the shell's Tab key."""
