"""Who may know which of a closed game's roles, worked out from its events and apart from the bot's own views."""

import json
import re
from collections import defaultdict

from bot.service.settings import library

_PUBLIC = {"Townie", "Mafia", "Town", "Vanilla"}
"""The sample card's words, and the sides that every game may be assumed to have."""


def _word(role_name):
    return role_name.split()[-1]


class Secrets:
    """Of one game. Knowledge only grows, since an undo takes nothing out of anyone's head."""

    def __init__(self):
        self.names, self.sides, self.flipped, self.read_up_to = {}, {}, set(), 0
        self.held, self.seats = defaultdict(set), defaultdict(set)

    def update(self, w, game):
        setup = library.load(game.setup_source)
        self.names |= {key: role.name for key, role in setup.roles.items()}
        self.sides |= {key: side.name for key, side in setup.sides.items()}
        statement = "SELECT sequence, kind, data FROM events WHERE game_id = ? AND sequence > ? ORDER BY sequence"
        for sequence, kind, data in w.query(statement, game.id, self.read_up_to):
            self.read_up_to = sequence
            self._learn(kind, json.loads(data))
        for seat, role in game.state.get("roles", {}).items():
            self.held[int(seat)].add(self.names[role])
        for seat in game.seats:
            self.seats[seat["user_id"]].add(seat["number"])

    def _learn(self, kind, data):
        if kind == "RoleAdded":
            self.names[data["key"]] = self.sides[data["key"]] = data["role"]
        elif kind == "Dealt":
            for seat, role in data["roles"].items():
                self.held[int(seat)].add(self.names[role])
        elif kind == "HostChanged" and data.get("holding"):
            # A lone player's side has their role's name, and a host can put someone else on it.
            side = self.sides.get(data["holding"]["side"], data["holding"]["side"].title())
            self.held[data["change"]["seat"]] |= {self.names[data["holding"]["role"]], side}
        elif kind == "Died":
            self.flipped.add(data["flip"]["label"])

    def leaked(self, text, user_id, is_about_this_game):
        """Elsewhere only a made-up name counts, since other games and `/roles` speak of the usual ones."""
        known = " ".join(self.flipped.union(*(self.held[seat] for seat in self.seats.get(user_id, ()))))
        words = {_word(name) for name in self.names.values()} - _PUBLIC - set(known.split())
        words = (word for word in sorted(words) if is_about_this_game or word.startswith("Zorblax"))
        return [word for word in words if word in text and re.search(rf"\b{re.escape(word)}\b", text)]


def on_screen(content, embeds, controls):
    """All the words that someone can read there, in menus too."""
    parts = [*embeds, *controls, *(option for control in controls for option in control.get("options", ()))]
    keys = ("title", "description", "label", "placeholder")
    return "\n".join([content, *(part.get(key) or "" for part in parts for key in keys)])
