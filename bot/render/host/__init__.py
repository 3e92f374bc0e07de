"""What hosts do, and the secrets that they and a finished game's players may read."""
