"""What hosts do in a game and after it."""
