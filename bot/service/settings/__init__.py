"""What a game is played with: its setup, and the settings that a host types."""
