"""The forgiving second reading of Brass answers: from what people type to standard words."""
