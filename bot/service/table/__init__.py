"""A table: the games that friends play in one evening, in one channel, from `/play`."""
