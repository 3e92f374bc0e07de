"""Who is in a game: members, overseers, open seats and the waiting list."""
