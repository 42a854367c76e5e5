"""What the games share: turns, questions, chance, tiebreaks and words."""
