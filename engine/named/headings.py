"""Knows the lines of a list that are no role: a side above its roles, and a caption."""

import re

from engine.named.catalogue import catalogue
from engine.named.words import THIRD_PARTY

_LONGEST = 60
_PADDING = {"the", "team", "faction", "side", "aligned", "role", "roles", "players", "members", "power"}
_CAPTIONS = {*_PADDING, "list", "setup", "count", "number", "amount", "quantity", "qty", "alignment", "total"}
_OTHER_NAMES = {
    **dict.fromkeys(("village", "innocents", "good", "good guys"), "Town"),
    **dict.fromkeys(("scum", "scumteam", "evil", "bad guys"), "Mafia"),
    **dict.fromkeys(("werewolves", "wolves", "wolf"), "Werewolf"),
    **dict.fromkeys(("third parties", "3rd parties", "neutrals", "independents", "other", "others"), THIRD_PARTY[0]),
    **{name.lower().replace("-", " "): THIRD_PARTY[0] for name in THIRD_PARTY},
}


def heading_side(text: str) -> str | None:
    """The side's name, if this could be a heading such as "The Mafia team (3)"."""
    words = re.findall(r"[^\W\d]+|3rd|3p", text.lower()) if len(text) <= _LONGEST else []
    # Others play alone, so their name is a seat.
    teams = [it.name for it in catalogue().sides.values() if it.wins in ("last-standing", "parity") and not it.alone]
    names = _OTHER_NAMES | {name.lower(): name for name in teams}
    return names.get(" ".join(word for word in words if word not in _PADDING))


def heading_count(text: str) -> int | None:
    """How many players a heading says are under it."""
    count = re.search(r"\b\d{1,4}\b", text)
    return int(count[0]) if count else None


def is_caption(text: str) -> bool:
    """Whether it is a line such as "Role list", "13 players" or a table's "Role | Count"."""
    words = re.findall(r"[^\W\d]+", text.lower())
    # "Power Role" and "2 power roles" stand for players.
    is_players = "power" in words and ("role" in words or heading_count(text) is not None)
    return bool(words) and set(words) <= _CAPTIONS and not is_players
