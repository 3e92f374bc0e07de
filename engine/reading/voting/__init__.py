"""Finds the vote in a message."""
