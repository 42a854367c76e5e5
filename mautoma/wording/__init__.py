"""Facts to sentences and pictures. It knows no terminal and no HTTP."""
