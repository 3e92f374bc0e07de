"""What belongs to a person and to no one game."""
