"""The front ends: the terminal, the page, the app and the exports."""
