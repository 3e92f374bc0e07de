"""The queries, by subject. A `Store` has one of each."""
