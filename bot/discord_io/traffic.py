"""What the bot learns from its own requests: Discord's time, the room left in each channel, and signs of an outage."""

import re
import time
from collections.abc import Callable
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

from aiohttp import TraceConfig, TraceRequestEndParams

from bot.discord_io.clock import DiscordClock
from bot.service import metrics
from bot.service.platform import SendWindow

_MESSAGES = re.compile(r"/channels/(\d+)/messages$")


class Traffic:
    def __init__(self, clock: DiscordClock, on_trouble: Callable[[], None]) -> None:
        self._clock = clock
        self._on_trouble = on_trouble
        self._windows: dict[int, SendWindow] = {}
        self.trace = TraceConfig()
        """It sees answers to interactions too, and the failures that discord.py retries by itself."""
        self.trace.on_request_start.append(self._started)
        self.trace.on_request_end.append(self._ended)
        self.trace.on_request_exception.append(self._failed)

    def send_window(self, channel_id: int) -> SendWindow | None:
        window = self._windows.get(channel_id)
        return window if window and window.resets_at > self._clock.now() else None

    def count_send(self, channel_id: int) -> None:
        if window := self.send_window(channel_id):
            self._windows[channel_id] = SendWindow(max(0, window.left - 1), window.resets_at)

    async def _started(self, _session: object, request: SimpleNamespace, _params: object) -> None:
        request.asked_at = time.monotonic()

    async def _failed(self, _session: object, _request: object, _params: object) -> None:
        self._on_trouble()

    async def _ended(self, _session: object, request: SimpleNamespace, ended: TraceRequestEndParams) -> None:
        status, headers = ended.response.status, ended.response.headers
        metrics.RESPONSES.labels(status).inc()
        # A 429 that did not come by way of Discord's own servers is a ban.
        if status >= 500 or status == 401 or (status == 429 and "Via" not in headers):
            self._on_trouble()
            return
        # A file's date may be that of a cached copy.
        if ended.url.path.startswith("/api/") and "Date" in headers:
            self._clock.saw_date(parsedate_to_datetime(headers["Date"]).timestamp(), request.asked_at)
        if ended.method == "POST" and (sent := _MESSAGES.search(ended.url.path)) and "X-RateLimit-Remaining" in headers:
            resets_at = self._clock.now() + round(float(headers["X-RateLimit-Reset-After"]) * 1000)
            self.remember(int(sent[1]), SendWindow(int(headers["X-RateLimit-Remaining"]), resets_at))

    def remember(self, channel_id: int, window: SendWindow) -> None:
        # Kept in order of last use, so that expired windows drop off the front.
        self._windows.pop(channel_id, None)
        while self._windows and not self.send_window(oldest := next(iter(self._windows))):
            del self._windows[oldest]
        self._windows[channel_id] = window
