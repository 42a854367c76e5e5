"""The commands about the saves folder as a whole."""
