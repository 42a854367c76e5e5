"""What is dealt anew in each game. At a real table each fact is asked when it first matters."""
