"""A host's own cards and scenes: keeping them, giving them out, and telling them."""
