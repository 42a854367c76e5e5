"""Printing steps, questions and replies."""
