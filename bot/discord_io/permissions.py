"""The permissions that the bot asks for, and how an `Access` is written as overwrites."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from discord import Guild, Permissions, TextChannel
from discord.utils import oauth_url

from bot.render.catalogue import say
from bot.service.platform import Access, Level, Viewers

_SEE = Permissions(view_channel=True, read_message_history=True)
_SPEAK = Permissions(send_messages=True, add_reactions=True)
# A lock does not reach into threads, and a private one would be private talk.
_THREADS = Permissions(create_public_threads=True, create_private_threads=True, send_messages_in_threads=True)
_OWN = Permissions(embed_links=True, attach_files=True, manage_channels=True, manage_messages=True, pin_messages=True)
_TO_POST = Permissions(view_channel=True, send_messages=True, embed_links=True)
_COMMANDS = Permissions(use_application_commands=True)
# No permission stops a vote in a poll, so there may be none to vote in.
_POLLS = Permissions(send_polls=True)

# A bot can allow or deny only what it holds itself. Only administrators may put Manage Roles in an overwrite.
_IN_CHANNELS = _SEE | _SPEAK | _THREADS | _OWN
NEEDED = _IN_CHANNELS | Permissions(manage_roles=True)
EXTRAS = _COMMANDS | _POLLS
"""Used where the bot holds them. The first invite link did not ask for them."""
INVITED = NEEDED | EXTRAS

# Manage Server allows an AutoMod rule that copies a hidden channel's messages to another.
_OVERSIGHT = Permissions(administrator=True, view_audit_log=True, manage_roles=True, manage_guild=True)
_NEVER = _THREADS | _POLLS
_ALLOWED: dict[Level, Permissions] = {"hidden": Permissions(), "read": _SEE, "write": _SEE | _SPEAK | _COMMANDS}
_DENIED: dict[Level, Permissions] = {"hidden": _SEE | _SPEAK | _NEVER, "read": _SPEAK | _NEVER, "write": _NEVER}
_ROLE, _MEMBER = 0, 1

Overwrite = Mapping[str, Any]


def invite_link(application_id: int) -> str:
    return oauth_url(application_id, permissions=INVITED, scopes=("bot", "applications.commands"))


def missing(held: Permissions, of: Permissions = NEEDED) -> list[str]:
    return [say(f"permission.{name}").plain for name, wanted in of if wanted and not getattr(held, name)]


def oversees(held: Permissions) -> bool:
    """`held` is server-wide. Manage Roles in one channel shows nothing of the others."""
    return bool(held & _OVERSIGHT)


def can_follow(held: Permissions) -> bool:
    """Whether these permissions are enough to read a game's town."""
    return held.administrator or held >= _SEE


def channel_to_greet_in(guild: Guild) -> TextChannel | None:
    """The first that the bot can post in, preferring those that members can write in, and then the welcome channel."""
    usable = (it for it in guild.text_channels if it.permissions_for(guild.me) >= _TO_POST)
    return min(
        usable,
        key=lambda it: (not it.permissions_for(guild.default_role).send_messages, it != guild.system_channel),
        default=None,
    )


def in_server(guild: Mapping[str, Any], user_id: int, role_ids: Iterable[object]) -> Permissions:
    own = {str(guild["id"]), *map(str, role_ids)}
    held = Permissions.none()
    for role in guild["roles"]:
        if str(role["id"]) in own:
            held |= Permissions(int(role["permissions"]))
    return Permissions.all() if held.administrator or int(guild["owner_id"]) == user_id else held


@dataclass(frozen=True, slots=True)
class Overwrites:
    """Writes and reads the overwrites of game channels in one server."""

    guild_id: int
    bot_id: int
    held: Permissions

    def write(self, access: Access, present: Sequence[Overwrite] = ()) -> list[dict[str, Any]]:
        """Other people's overwrites among those `present` are kept if they only deny, as a moderator's mute does."""
        usable = (self.held | NEEDED).value & ~Permissions.manage_roles.flag
        kept = {
            int(entry["id"]): (int(entry["type"]), 0, int(entry["deny"]) & usable) for entry in self._mutes(present)
        }
        return [
            {"id": str(id_), "type": kind, "allow": str(allow), "deny": str(deny)}
            for id_, (kind, allow, deny) in (kept | self._own(access)).items()
        ]

    def read(self, actual: Sequence[Overwrite]) -> Access | None:
        """The access that these overwrites stand for, or None if `write` could not have made them."""
        mutes = self._mutes(actual)
        found = {
            int(entry["id"]): (int(entry["type"]), int(entry["allow"]), int(entry["deny"]))
            for entry in actual
            if entry not in mutes
        }
        levels = {self._for_member(level): level for level in _ALLOWED}
        members = {id_: levels[bits] for id_, bits in found.items() if bits in levels}
        role = next((id_ for id_, (kind, _, _) in found.items() if kind == _ROLE and id_ != self.guild_id), None)
        candidates = (Access(level, members, role) for level in _ALLOWED if not (role and level == "hidden"))
        return next((access for access in candidates if self._own(access) == found), None)

    def viewers(self, actual: Sequence[Overwrite]) -> Viewers:
        allowed = [entry for entry in actual if Permissions(int(entry["allow"])).view_channel]
        users, roles = ({int(it["id"]) for it in allowed if int(it["type"]) == kind} for kind in (_MEMBER, _ROLE))
        denied = {int(entry["id"]) for entry in actual if Permissions(int(entry["deny"])).view_channel}
        # An empty list proves nothing, since Discord masks that of a channel which is hidden from the bot.
        if actual and self.guild_id not in denied:
            roles.add(self.guild_id)
        return Viewers(frozenset(users - {self.bot_id}), frozenset(roles))

    def _own(self, access: Access) -> dict[int, tuple[int, int, int]]:
        """@everyone is only ever denied: an allow there would open the channel to those that the server shuts out."""
        denied = _DENIED[access.everyone] | (_SEE if access.role else Permissions())
        return {
            self.guild_id: (_ROLE, 0, self._usable(denied)),
            self.bot_id: (_MEMBER, _IN_CHANNELS.value, 0),
            **({access.role: (_ROLE, _SEE.value, 0)} if access.role else {}),
            **{user_id: self._for_member(level) for user_id, level in access.members.items()},
        }

    def _for_member(self, level: Level) -> tuple[int, int, int]:
        return _MEMBER, self._usable(_ALLOWED[level]), self._usable(_DENIED[level])

    def _usable(self, wanted: Permissions) -> int:
        return (wanted & (NEEDED | self.held)).value

    def _mutes(self, actual: Sequence[Overwrite]) -> list[Overwrite]:
        others = (entry for entry in actual if int(entry["id"]) not in (self.guild_id, self.bot_id))
        return [entry for entry in others if not int(entry["allow"])]


def is_muted(actual: Iterable[Overwrite], guild_id: int, role_ids: Iterable[int]) -> bool:
    """Whether the channel denies speech to one of these roles. A player's own overwrite outranks that on Discord."""
    roles = set(role_ids) - {guild_id}
    return any(int(entry["id"]) in roles and Permissions(int(entry["deny"])).send_messages for entry in actual)


def level_for(base: Permissions, actual: Iterable[Overwrite], ids: Iterable[int]) -> Level:
    """The access that results from applying the overwrites for `ids` in order, as Discord does."""
    held, by_id = Permissions(base.value), {int(entry["id"]): entry for entry in actual}
    for entry in filter(None, map(by_id.get, ids)) if not base.administrator else ():
        held.handle_overwrite(int(entry["allow"]), int(entry["deny"]))
    return "hidden" if not held.view_channel else "write" if held.send_messages else "read"
