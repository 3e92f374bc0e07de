"""Reads a position whose keys, roles and names are in any letter case, with accents in any form."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from bot.cli.positions.model import NO_LYNCH_WORDS, Position, PositionError
from engine.files.conforming import conform
from engine.files.faults import describe
from engine.files.words import as_key, nearest, quotable, same_word
from engine.setup import MAX_PLAYERS, Setup

V = TypeVar("V")
_LONGEST_NAME = 200
"""Longer names are not normalized, which takes quadratic time on a long run of accents."""
_PLAYER_FIELDS = ("by", "target", "second", "carrier", "vote")


def read_position(data: dict[str, Any]) -> Position:
    # Untrimmed, because a post must reach the vote reader as it was typed.
    tidy, faults = conform(data, Position, trim=False)
    if faults:
        raise PositionError(describe(faults).replace("\n", "; "))
    position = Position.model_validate(tidy)
    if len(position.roles) > 4 * MAX_PLAYERS:
        raise PositionError(f"roles: more than {4 * MAX_PLAYERS} players")
    return position


def respelled(position: Position, setup: Setup) -> Position:
    """Every role as the setup spells it, and every player as `roles` does."""
    names = {name: name if len(name) > _LONGEST_NAME else unicodedata.normalize("NFC", name) for name in position.roles}
    if len(set(names.values())) < len(names):
        names = {name: name for name in names}

    def player(word: str) -> str:
        if (name := same_word(word, names)) is None:
            raise PositionError(f"'{quotable(word)}' is not one of the players in 'roles'{nearest(word, names)}")
        return names[name]

    def role(word: str, holder: str) -> str:
        if key := same_word(word, setup.roles):
            return key
        cause = f"which is not one of {', '.join(setup.roles)}{nearest(word, setup.roles)}"
        raise PositionError(f"roles: {quotable(holder)} has '{quotable(word)}', {cause}")

    def entry(written: Mapping[str, Any]) -> dict[str, Any]:
        tidy = dict(written)
        for field, word in written.items():
            if field == "vote" and word not in names and as_key(word or "") == as_key(NO_LYNCH_WORDS):
                tidy[field] = NO_LYNCH_WORDS
            elif field in _PLAYER_FIELDS and word is not None:
                tidy[field] = player(word)
            elif field == "sacrifice_as" and word is not None:
                tidy[field] = as_key(word)
        return tidy

    data = position.model_dump(exclude_unset=True)
    pregame = _table("pregame", ((as_key(key), word) for key, word in position.pregame.items()))
    data |= {
        "roles": {names[name]: role(word, name) for name, word in position.roles.items()},
        "pregame": {key: word and (player if key == "prisoner" else as_key)(word) for key, word in pregame.items()},
        "dead": [player(name) for name in position.dead],
        "stock": _table("stock", ((player(name), amount) for name, amount in position.stock.items())),
        "last_night": _table(
            "last_night", ((player(name), list(map(player, named))) for name, named in position.last_night.items())
        ),
        "aliases": _table("aliases", ((player(name), others) for name, others in position.aliases.items())),
    }
    if position.links:
        data["links"] = _table("links", ((player(name), player(other)) for name, other in position.links.items()))
    for phase in ("night", "day"):
        if data.get(phase):
            data[phase] = [entry(written) for written in data[phase]]
    return Position.model_validate(data)


def _table(key: str, pairs: Iterable[tuple[str, V]]) -> dict[str, V]:
    table: dict[str, V] = {}
    for word, value in pairs:
        if word in table:
            raise PositionError(f"{key}: '{quotable(word)}' is given twice")
        table[word] = value
    return table
