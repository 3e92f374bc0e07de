"""Making a game, and getting it started."""
