"""One game: its context, its clock, and what follows from a command."""
