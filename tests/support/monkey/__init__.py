"""Random people at the commands and buttons of the real bot, in process and in virtual time."""
