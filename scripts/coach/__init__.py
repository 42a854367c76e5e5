"""Training the Brass coach, and measuring it."""
