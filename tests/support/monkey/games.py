"""What the monkey knows of a game, read from the database."""

import json
from functools import cached_property


class Game:
    """A game as it stood when it was read. The columns of its row are its attributes."""

    def __init__(self, world, row):
        vars(self).update(row.named)
        self.world = world
        self.state = json.loads(self.snapshot)["state"] if self.snapshot else {}
        self.alive = sorted(self.state.get("alive", ()))

    @cached_property
    def seats(self):
        return self.world.query("SELECT * FROM seats WHERE game_id = ? ORDER BY number", self.id)

    @cached_property
    def people(self):
        return self.world.query("SELECT * FROM people WHERE game_id = ? ORDER BY user_id", self.id)

    @property
    def everyone(self):
        return self._members(self.people)

    @property
    def hosts(self):
        return self._members(person for person in self.people if person["is_host"])

    @property
    def living(self):
        return self._members(seat for seat in self.seats if seat["number"] in self.alive)

    @property
    def dead(self):
        return self._members(seat for seat in self.seats if seat["number"] not in self.alive)

    @property
    def is_day(self):
        return self.state["phase"]["kind"] == "day"

    @property
    def is_secret(self):
        """A closed game that is called off in its sign-up stays so."""
        return self.closed and not self.state.get("outcome")

    def _members(self, rows):
        users = {row["user_id"] for row in rows}
        return [member for member in self.world.members if member.id in users]
