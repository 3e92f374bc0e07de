"""Which servers the bot is in and can reach, as the gateway tells it."""

from collections.abc import Callable
from typing import Any

from bot.service.dispatch.request import Options


class Servers:
    """The library's own list keeps servers from earlier sessions, and its events come too late for a deadline."""

    def __init__(self, options: Options, on_change: Callable[[], None]) -> None:
        self._sharding = options.sharding
        self._on_change = on_change
        self._present: dict[int, set[int]] = {}
        """The ids of the servers, by shard."""
        self._awaited: set[int] = set()
        """Servers that a new session has listed but not yet sent. Any left when it is ready are unavailable."""

    def has(self, guild_id: int) -> bool | None:
        """None if the server's shard is another process's, or has not reported on it yet."""
        present = self._present.get(self._sharding.of(guild_id))
        return None if present is None or guild_id in self._awaited else guild_id in present

    def session_began(self, data: Any) -> None:
        shard = data["shard"][0]
        self._awaited -= self._present.get(shard, set())
        listed = self._present[shard] = {int(guild["id"]) for guild in data["guilds"]}
        self._awaited |= listed
        self._on_change()

    def session_ready(self, shard: int) -> None:
        for guild_id in self._awaited & self._present.get(shard, set()):
            self._set(guild_id, present=False)

    def arrived(self, data: Any) -> None:
        self._set(int(data["id"]), present=not data.get("unavailable"))

    def left(self, data: Any) -> None:
        self._set(int(data["id"]), present=False)

    def _set(self, guild_id: int, *, present: bool) -> None:
        known = self._present.get(self._sharding.of(guild_id))
        if known is not None and self.has(guild_id) is not present:
            self._awaited.discard(guild_id)
            (known.add if present else known.discard)(guild_id)
            self._on_change()
