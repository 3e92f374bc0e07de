"""What the game service needs from Discord, without its library."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from bot.render.message import Message

DISCORD_EPOCH = 1420070400000

Level = Literal["hidden", "read", "write"]
Author = Literal["person", "us", "other"]
"""`us` leaves out replies to interactions. `other` is those, other bots and system messages."""


def id_time(snowflake: int) -> int:
    """When Discord made an id, in epoch milliseconds."""
    return (snowflake >> 22) + DISCORD_EPOCH


def first_id_at(at: int) -> int:
    return max(0, at - DISCORD_EPOCH) << 22


class PlatformError(Exception):
    """`busy` may pass by itself. `forbidden` and `gone` need a repair. `rejected` is our own fault."""

    def __init__(self, kind: Literal["busy", "forbidden", "gone", "rejected"], detail: str) -> None:
        super().__init__(f"{kind}: {detail}")
        self.kind = kind


@dataclass(frozen=True, slots=True)
class Access:
    everyone: Level
    members: dict[int, Level] = field(default_factory=dict)

    def level(self, user_id: int) -> Level:
        return self.members.get(user_id, self.everyone)

    def stored(self) -> dict[str, Any]:
        return {"everyone": self.everyone, "members": {str(user): level for user, level in self.members.items()}}


@dataclass(frozen=True, slots=True)
class Channel:
    id: int
    name: str
    parent_id: int | None
    access: Access | None
    """None if its permissions are not of our making."""


@dataclass(frozen=True, slots=True)
class Heard:
    """A message in a channel's history."""

    id: int
    author_id: int
    author: Author
    text: str
    embedded: str = ""
    """The text of its embeds, and of any message that it forwards."""
    edited: bool = False


@dataclass(frozen=True, slots=True)
class Screening:
    absent: frozenset[int]
    overseers: frozenset[int]
    """Those who can see a private channel, or who is in it, without being let in."""


class Platform(Protocol):
    """Every coroutine may raise `PlatformError`."""

    def now(self) -> int: ...

    def wake(self) -> None:
        """End the current `sleep`."""

    async def sleep(self, seconds: float) -> None: ...

    def is_connected(self, shard: int) -> bool: ...

    async def missing_permissions(self, guild_id: int) -> list[str]: ...

    async def screen(self, guild_id: int, user_ids: Sequence[int]) -> Screening: ...

    async def is_member(self, guild_id: int, user_id: int) -> bool: ...

    async def download(self, url: str) -> bytes:
        """An attachment, by the address that Discord gave for it."""

    async def open_dm(self, user_id: int) -> int: ...

    async def send(self, channel_id: int, message: Message, nonce: str) -> int: ...

    async def edit(self, channel_id: int, message_id: int, message: Message) -> None: ...

    async def set_pinned(self, channel_id: int, message_id: int, pinned: bool) -> None: ...

    async def delete_message(self, channel_id: int, message_id: int) -> None: ...

    async def history(self, channel_id: int, after: int) -> list[Heard]:
        """Everything after an id, oldest first."""

    async def channels(self, guild_id: int) -> list[Channel]: ...

    async def create_channel(self, guild_id: int, name: str, parent_id: int | None, access: Access) -> int:
        """A category if it has no parent."""

    async def set_access(self, guild_id: int, channel_id: int, access: Access) -> None: ...

    async def delete_channel(self, channel_id: int) -> None: ...

    async def ordinary_access(self, guild_id: int, user_id: int) -> dict[int, tuple[Level, Level]]:
        """For each channel, what Discord would give a member with no roles: any such member, and this user."""
