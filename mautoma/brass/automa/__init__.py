"""The Mautoma. Section numbers are those of its rulebook; B1 to B17 are our rulings."""
