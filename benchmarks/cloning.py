"""Copies a stored game, and its Discord server, many times. Playing each through the sign-up would take minutes."""

import re
import secrets
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks.voting import Town
from tests.support.bridge import Bridge

_SHARED = ("alembic_version", "meta", "shards")
_ID = re.compile(r"\d{17,19}")


def clone(bridge: Bridge, database: Path, original: Town, copies: int) -> list[Town]:
    """The database must hold that one game, with its bot stopped."""
    towns = []
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.row_factory = sqlite3.Row
        names = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        tables = {name: list(map(dict, connection.execute(f"SELECT * FROM {name}"))) for name in names}
        for game_id in range(2, copies + 2):
            ids, town = _clone_server(bridge, original)
            towns.append(town)
            key = (tables["games"][0]["key"], secrets.token_hex(8))
            for name, rows in tables.items():
                if rows and name not in _SHARED:
                    values = (list(_clone_row(name, row, game_id, key, ids).values()) for row in rows)
                    connection.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(rows[0]))})", values)
    return towns


def _clone_server(bridge: Bridge, original: Town) -> tuple[dict[int, int], Town]:
    """Also gives the new id for each old one. Its channels start empty."""
    backend, old = bridge.backend, bridge.backend.guilds[original.players[0].guild_id]
    owner = bridge.add_server()
    ids = {old.id: owner.guild_id, old.owner_id: owner.id, backend.bot_user.id: backend.bot_user.id}
    members = {}
    for user_id in [user_id for user_id in old.members if user_id not in ids]:
        members[user_id] = member = bridge.add_member(owner.guild_id, backend.users[user_id].global_name)
        ids |= {user_id: member.id, backend.get_dm_channel(user_id).id: member.dm}
    for channel in (backend.channels[channel_id] for channel_id in old.channel_ids):
        if channel.name != "general":
            overwrites = [replace(overwrite, target_id=ids[overwrite.target_id]) for overwrite in channel.overwrites]
            ids[channel.id] = backend.create_channel(
                owner.guild_id,
                channel.name,
                type=channel.type,
                overwrites=overwrites,
                parent_id=ids.get(channel.parent_id),
            ).id
    return ids, Town(ids[original.channel], [members[player.id] for player in original.players], original.votes)


def _clone_row(
    table: str, row: dict[str, Any], game_id: int, key: tuple[str, str], ids: dict[int, int]
) -> dict[str, Any]:
    def translated(value: object) -> object:
        if isinstance(value, str):
            return _ID.sub(lambda found: str(ids.get(int(found[0]), found[0])), value.replace(*key))
        return ids.get(value, value) if isinstance(value, int) else value

    new = {column: translated(value) for column, value in row.items()}
    own = {"game_id": game_id, "lane": f"game:{game_id}", "id": game_id if table == "games" else None}
    if table in ("outbox", "notes"):
        own |= dict.fromkeys(("nonce", "key"), secrets.token_hex(8))
    return new | {column: value for column, value in own.items() if column in new}
