"""What went over the wire, kept apart from the bot's own records so that the two can be compared."""

import time
from dataclasses import dataclass, field

from tests.support.bridge import Ask


def words(content, title, body):
    return (content or "", title or "", body or "")


def now():
    return round(time.time() * 1000)


@dataclass
class Sent:
    """A message that the bot made. It stays here when its channel is deleted."""

    destination: int | str
    """A user's id for a DM, or else the channel's name."""
    guild_id: int | None
    nonce: str
    versions: list[tuple[str, str, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Input:
    id: int
    user_id: int
    game_id: int
    kind: str
    """join, vote, order, ready, chat or advance."""
    phase: str = ""
    """The one that its sender saw, such as `Day 2`."""
    target: str | None = None
    ask: Ask | None = None
    """None for a typed message."""
    channel: int | None = None
    """Where it was typed. None for a DM."""


class Ledger:
    def __init__(self, bridge):
        self._backend = bridge.backend
        self.sent: dict[int, Sent] = {}
        self.inputs: list[Input] = []
        self.texts: dict[int, str] = {}
        """The last text of each typed message."""
        self.removed: set[int] = set()
        self.outages: list[tuple[int, int, int]] = []
        """Each has its shard, its start and its end."""
        self.shard_count = bridge.shard_count
        bridge.rest.listeners.append(self._note)

    def asked(self, user, game_id, kind, ask, phase="", target=None):
        self.inputs.append(Input(ask.id, user.id, game_id, kind, phase, target, ask))
        return ask

    def say(self, user, game_id, kind, channel, text, phase="", target=None):
        message_id = user.say(channel, text)
        self.inputs.append(Input(message_id, user.id, game_id, kind, phase, target, channel=channel))
        self.texts[message_id] = text
        return message_id

    def edit(self, user, channel, message_id, text):
        user.edit(channel, message_id, text)
        self.texts[message_id] = text

    def _note(self, effect):
        match effect.method, effect.path.strip("/").split("/"):
            case "POST", ["channels", channel_id, "messages"]:
                channel, message_id = self._backend.channels[int(channel_id)], int(effect.result["id"])
                if message_id not in self.sent:
                    destination = channel.name if channel.guild_id else channel.recipient_ids[0]
                    self.sent[message_id] = Sent(destination, channel.guild_id, str(effect.body["nonce"]))
                    self._add_version(effect.result)
            case "PATCH", ["channels", _, "messages", _]:
                self._add_version(effect.result)
            case "DELETE", ["channels", _, "messages", message_id]:
                self.removed.add(int(message_id))

    def _add_version(self, message):
        embed = message["embeds"][0] if message["embeds"] else {}
        version = words(message["content"], embed.get("title"), embed.get("description"))
        self.sent[int(message["id"])].versions.append(version)
