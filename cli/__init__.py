"""The front ends (terminal, exports), and the wording that they share."""
