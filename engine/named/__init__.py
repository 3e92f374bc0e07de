"""Roles by name, such as "Mafia Odd-Night Roleblocker": their catalogue, and how names and lists of them are read."""
