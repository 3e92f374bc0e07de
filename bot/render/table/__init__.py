"""What a table of friends reads: its lobby, its stories and its scores."""
