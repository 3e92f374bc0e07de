"""The panel from which a host who does not play prepares a game, and steps into it."""
