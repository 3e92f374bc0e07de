"""What players do in a running game."""
