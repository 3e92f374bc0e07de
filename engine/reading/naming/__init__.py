"""Compares typed text with the names of players, and gives each seat a name that can be typed."""
