"""Fills in what a setup file leaves out because its roles' names imply it: their names, sides and groups."""

from typing import Any

from engine.files.faults import Fault, fault
from engine.named.abilities import abilities_of
from engine.named.catalogue import catalogue
from engine.named.phrase import Phrase, held, read_phrase
from engine.named.words import RoleError

LONGEST_NAME = 100
Table = dict[str, Any]


def with_defaults(data: Table) -> tuple[Table, list[Fault]]:
    """`data` is a file's tables. One without named roles is given back as it is."""
    roles = data.get("roles")
    if not isinstance(roles, dict) or not all(isinstance(data.get(key, {}), dict) for key in ("sides", "groups")):
        return data, []
    named = {key: role for key, role in roles.items() if isinstance(role, dict) and isinstance(role.get("is"), str)}
    if not named:
        return data, []
    tables, faults = _Tables(data), []
    for key, role in named.items():
        try:
            phrase = read_phrase(role["is"])
            abilities_of(phrase)
        except RoleError as error:
            faults.append(fault(("roles", key, "is"), str(error)))
        else:
            roles = roles | {key: tables.role(role, phrase)}
    return data | {"roles": roles, "sides": tables.sides, "groups": tables.groups}, faults


def default_name(phrase: Phrase, side_name: str) -> str:
    """Its title, under the name that the setup gives its side."""
    usual = catalogue().sides[phrase.side].name
    title = phrase.title.replace(usual, side_name, 1)
    return title if len(title) <= LONGEST_NAME else _shortened(title)


def _shortened(title: str) -> str:
    """Cut after a whole role of a Jack's, or else after a whole word."""
    listed = title[: LONGEST_NAME - len("…)")].rpartition(", ")[0]
    words = title[:LONGEST_NAME].rpartition(" ")[0]
    is_in_brackets = words.count("(") > words.count(")") and listed.count("(") > listed.count(")")
    return f"{listed}, …)" if is_in_brackets else f"{words}…"


class _Tables:
    def __init__(self, data: Table) -> None:
        self.sides: Table = dict(data.get("sides", {}))
        self.groups: Table = dict(data.get("groups", {}))
        self._loners = 0
        self._has_nights = data.get("has_nights") is not False
        if not any(isinstance(side, dict) and side.get("wins") == "last-standing" for side in self.sides.values()):
            town = next(iter(catalogue().sides))
            self.sides = {town: self.sides.get(town, {})} | self.sides
        for key, side in self.sides.items():
            if isinstance(side, dict) and str(side.get("is", key)) in catalogue().sides:
                self._add_side(key, side.get("is", key))

    def role(self, role: Table, phrase: Phrase) -> Table:
        side = role["side"] if isinstance(role.get("side"), str) else self._key_for(phrase.side)
        given = self.sides.get(side, {})
        if not isinstance(given, dict):
            return role
        kind = str(given.get("is", side))
        if kind in catalogue().sides or "side" not in role:
            self._add_side(side, kind := kind if kind in catalogue().sides else phrase.side)
        parts = list(held(phrase.parts))
        chats = [part for part in parts if part.entry.chat in catalogue().groups]
        joined = (part.entry.chat for part in chats if not any(word.key == "backup" for word in part.modifiers))
        is_outsider = any(part.entry.trait == "traitor" for part in parts)
        group = next(joined, None) or (None if is_outsider else self._team_of(side, kind))
        for part in chats:
            self._add_group(part.entry.chat or "", part.entry.chat or "")
        name = default_name(phrase, str(self.sides.get(side, {}).get("name", "")) or side)
        return {"name": name, "side": side, **({"group": group} if group else {})} | role

    def _key_for(self, kind: str) -> str:
        """Each role of a side that plays alone gets a side of its own."""
        if not catalogue().sides[kind].alone:
            towns = (key for key, side in self.sides.items() if isinstance(side, dict))
            wins = catalogue().sides[kind].wins
            return next((key for key in towns if self.sides[key].get("wins") == wins == "last-standing"), kind)
        self._loners += 1
        return kind if self._loners == 1 else f"{kind}-{self._loners}"

    def _add_side(self, key: str, kind: str) -> None:
        entry = catalogue().sides[kind]
        self.sides[key] = {"name": entry.name, "wins": entry.wins, "is": kind} | self.sides.get(key, {})
        if entry.becomes and "becomes" not in self.sides[key] and isinstance(self.sides.get(entry.becomes, {}), dict):
            self._add_side(entry.becomes, entry.becomes)

    def _team_of(self, side: str, kind: str) -> str | None:
        usual = catalogue().sides[kind].group if kind in catalogue().sides else None
        if usual is None:
            return side if side in self.groups else None
        key = usual if side == kind and side not in self.groups else side
        self._add_group(key, usual, {} if side == kind else {"name": self.sides[side]["name"]})
        return key

    def _add_group(self, key: str, like: str, changes: Table | None = None) -> None:
        if isinstance(given := self.groups.get(key, {}), dict):
            usual = catalogue().groups[like] | ({} if self._has_nights else {"kill": False})
            self.groups[key] = usual | (changes or {}) | given
