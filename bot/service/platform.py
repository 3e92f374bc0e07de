"""What the game service needs from Discord, without its library."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from bot.render.message import Message

DISCORD_EPOCH = 1420070400000

Level = Literal["hidden", "read", "write"]
Author = Literal["person", "us", "foreign", "other"]
"""`foreign` is other bots, webhooks, and notices such as a pin's. `other` is our own replies and notices."""
Refusal = Literal["two-factor", "channel-cap", "quarantine", "no-bot", "no-role"]
"""Refusals for which hosts get particular advice."""


def id_time(snowflake: int) -> int:
    """When Discord made an id, in epoch milliseconds."""
    return (snowflake >> 22) + DISCORD_EPOCH


def first_id_at(at: int) -> int:
    return max(0, at - DISCORD_EPOCH) << 22


class PlatformError(Exception):
    """`busy` may pass by itself. `forbidden` and `gone` need a repair. `rejected` is our own fault."""

    def __init__(
        self, kind: Literal["busy", "forbidden", "gone", "rejected"], detail: str, refusal: Refusal | None = None
    ) -> None:
        super().__init__(f"{refusal or kind}: {detail}")
        self.kind = kind
        self.refusal = refusal


@dataclass(frozen=True, slots=True)
class Access:
    everyone: Level
    """The most that other members may do. The server's own permissions can leave them less."""
    members: dict[int, Level] = field(default_factory=dict)
    role: int | None = None
    """If set, `everyone` means those with this role, and the rest see nothing."""

    def level(self, user_id: int) -> Level:
        return self.members.get(user_id, self.everyone)

    def stored(self) -> dict[str, Any]:
        members = {str(user): level for user, level in self.members.items()}
        return {"everyone": self.everyone, "members": members, **({"role": self.role} if self.role else {})}


@dataclass(frozen=True, slots=True)
class Viewers:
    """Whom a channel's overwrites let in, whoever made them. The role of @everyone has its server's id."""

    users: frozenset[int] = frozenset()
    roles: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Channel:
    id: int
    name: str
    parent_id: int | None
    access: Access | None
    """None if its permissions are not of our making."""
    viewers: Viewers


@dataclass(frozen=True, slots=True)
class Heard:
    """A message in a channel's history."""

    id: int
    author_id: int
    author: Author
    text: str
    embedded: str = ""
    """The text of its embeds, and of any message that it forwards."""
    edited_at: int = 0
    """The time of its latest edit, if it has had one."""
    buttons: frozenset[str] = frozenset()
    """The actions that its buttons call."""
    forwarded_from: int | None = None
    """A channel."""


@dataclass(frozen=True, slots=True)
class Member:
    names: tuple[str, ...]
    role_ids: frozenset[int]
    oversees: bool = False
    muted_in: frozenset[int] = frozenset()
    """Of the channels asked about. This and `oversees` are known only where the gateway has sent the server."""


@dataclass(frozen=True, slots=True)
class Screening:
    absent: frozenset[int]
    overseers: frozenset[int]
    """Those who can see a private channel, or who is in it, without being let in."""
    roles: dict[int, frozenset[int]]
    """Each member's, with @everyone."""


@dataclass(frozen=True, slots=True)
class Standing:
    """How a server is set up for the bot."""

    has_bot: bool
    """Commands can be installed without it, and then the rest of this means nothing."""
    missing: list[str]
    """The names of the permissions that it needs and lacks."""
    missing_extras: list[str]
    """And of those that it can do without."""
    open_to_everyone: bool
    """Whether a member with no roles may read channels."""
    invite_link: str


@dataclass(frozen=True, slots=True)
class SendWindow:
    """How many more messages a channel takes before its rate limit resets."""

    left: int
    resets_at: int


class Platform(Protocol):
    """Every coroutine may raise `PlatformError`."""

    def now(self) -> int:
        """By Discord's clock."""

    def wake(self) -> None:
        """End the current `sleep`."""

    async def sleep(self, seconds: float) -> None: ...

    def is_connected(self, shard: int) -> bool: ...

    async def ping(self, shard: int) -> int | None:
        """A recent time up to which all of the shard's inputs have come in. None if its connection is dead."""

    async def answers(self) -> bool:
        """Whether the REST API answers."""

    def has_server(self, guild_id: int) -> bool | None:
        """False if it is unavailable, or has removed the bot. None if this process cannot tell."""

    def send_window(self, channel_id: int) -> SendWindow | None:
        """None if nothing was sent there lately."""

    def count_send(self, channel_id: int) -> None:
        """Counts a message against `send_window` before it goes, since two queues can be about to use one DM."""

    async def standing(self, guild_id: int) -> Standing: ...

    async def screen(self, guild_id: int, user_ids: Sequence[int]) -> Screening: ...

    async def member(self, guild_id: int, user_id: int, channel_ids: Sequence[int] = ()) -> Member | None: ...

    async def is_member(self, guild_id: int, user_id: int) -> bool: ...

    async def has_left_unheard(self, guild_id: int, user_id: int) -> bool:
        """Whether they have left the server. Discord is asked only if the gateway does not report departures."""

    async def download(self, url: str) -> bytes:
        """An attachment, by the address that Discord gave for it."""

    async def open_dm(self, user_id: int) -> int: ...

    async def send(self, channel_id: int, message: Message, nonce: str) -> int: ...

    async def edit(self, channel_id: int, message_id: int, message: Message) -> None: ...

    async def set_pinned(self, channel_id: int, message_id: int, pinned: bool) -> None: ...

    async def delete_message(self, channel_id: int, message_id: int) -> None: ...

    async def history(self, channel_id: int, after: int) -> list[Heard]:
        """Everything after an id, oldest first."""

    async def channels(self, guild_id: int) -> list[Channel]:
        """Those that the bot can view."""

    async def is_deleted(self, channel_id: int) -> bool:
        """Raises for one that is there, and hidden from the bot."""

    async def create_channel(self, guild_id: int, name: str, parent_id: int | None, access: Access) -> int:
        """A category if it has no parent."""

    async def set_access(self, guild_id: int, channel_id: int, access: Access) -> Viewers:
        """Returns whom it let in until now."""

    async def delete_channel(self, channel_id: int) -> None: ...

    async def ordinary_access(self, guild_id: int, user_id: int, role_id: int | None) -> dict[int, tuple[Level, Level]]:
        """For each channel, what Discord would give a member with no other role: any such member, and this user."""
