"""Notes when messages and locks reach Discord."""

import time
from typing import Any

from benchmarks.voting import Town
from tests.support.bridge import Bridge


class Watch:
    """Times are by `time.perf_counter`. Asking after something that has not happened raises."""

    def __init__(self, bridge: Bridge, town: Town) -> None:
        self._town = town
        self._posts: list[tuple[int, str, float]] = []
        self._locked_at: float | None = None
        bridge.rest.listeners.append(self._note)

    def _note(self, effect: Any) -> None:
        now, town = time.perf_counter(), self._town
        match effect.method, effect.path.split("/")[1:]:
            case "POST", ["channels", channel, "messages"]:
                self._posts += [
                    (int(channel), embed.get("title", ""), now) for embed in effect.body.get("embeds") or ()
                ]
            case "PATCH", ["channels", channel] if int(channel) == town.channel:
                is_open = any(player.can(town.channel, "send_messages") for player in town.players)
                self._locked_at = None if is_open else self._locked_at or now

    def locked(self) -> float:
        if self._locked_at is None:
            raise RuntimeError("town was not locked")
        return self._locked_at

    def posted(self, channel: int, title: str) -> float:
        times = [at for place, seen, at in self._posts if place == channel and seen.endswith(title)]
        if len(times) != 1:
            raise RuntimeError(f"'{title}' reached channel {channel} {len(times)} times, not once")
        return times[0]
