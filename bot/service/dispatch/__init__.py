"""Takes an input to its action, in one transaction."""
