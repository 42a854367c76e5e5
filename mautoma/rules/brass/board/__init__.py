"""What either side can do on the board: build, link, take cubes, sell, earn and score."""
