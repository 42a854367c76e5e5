"""What the games share: a game in memory, turns, questions, chance and tiebreaks."""
