"""Which shards this process runs, and how processes that share a database know of each other."""

import secrets
from dataclasses import dataclass, field
from enum import IntEnum

from sqlalchemy import Connection, text

_HELD = text(
    "SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND granted AND classid::bigint = :kind "
    "AND objsubid = 2 AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


class Lock(IntEnum):
    """The first key of each kind of PostgreSQL advisory lock. Every version must agree on these."""

    MIGRATING = 0x4C470001
    IN_USE = 0x4C470002
    SHARD_COUNT = 0x4C470003
    SHARD = 0x4C470004
    TOKEN = 0x4C470005


def held_locks(connection: Connection, kind: Lock) -> set[int]:
    return set(connection.scalars(_HELD, {"kind": int(kind)}))


@dataclass(frozen=True, slots=True)
class Sharding:
    count: int = 1
    own: tuple[int, ...] = (0,)

    def of(self, guild_id: int | None) -> int:
        """Discord's own formula. DMs have no server, and go to shard 0."""
        return ((guild_id or 0) >> 22) % self.count

    @property
    def is_split(self) -> bool:
        return len(self.own) < self.count


def new_token() -> int:
    return secrets.randbelow(2**31 - 1) + 1


@dataclass(slots=True)
class Presence:
    sharding: Sharding
    token: int = field(default_factory=new_token)
    """Marks what this process has claimed. On PostgreSQL it is also a lock, which ends with its connection."""
    listening: set[int] = field(default_factory=set)
    """Its shards that are on the gateway, and whose last outage has been made up for."""
    url: str = ""
    """The database's URL, with which the compute worker opens its own connection."""

    def others(self, connection: Connection) -> set[int]:
        """The tokens of the other processes that are alive."""
        return held_locks(connection, Lock.TOKEN) - {self.token} if self.sharding.is_split else set()
