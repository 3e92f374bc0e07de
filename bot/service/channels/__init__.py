"""Keeps a game's channels as the game says that they should be."""
