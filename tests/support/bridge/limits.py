"""Discord's rate limits, as other libraries have observed them, in fixed windows."""

import hashlib
import re
import time
from dataclasses import dataclass

DELAY = 0.1
"""Seconds that each call takes."""
GLOBAL = (50, 1)
ROUTES = {
    "POST /channels/*/messages": (5, 5),
    "PATCH /channels/*/messages/*": (5, 5),
    "GET /channels/*/messages": (5, 5),
    "PUT /channels/*/messages/pins/*": (5, 5),
    "DELETE /channels/*/messages/pins/*": (5, 5),
    "DELETE /channels/*/messages/*": (5, 1),
    "PATCH /channels/*": (5, 15),
    "POST /guilds/*/channels": (2000, 86_400),
    "GET /guilds/*/channels": (10, 60),
    "GET /guilds/*/members/*": (5, 1),
}
"""So many requests in so many seconds, for each channel or server."""
_ID = re.compile(r"(?<=/)\d+")


@dataclass
class Window:
    limit: int
    ends_at: float
    used: int = 0


@dataclass(frozen=True)
class Ruling:
    headers: dict[str, str]
    retry_after: float | None = None
    """Set if the request is refused."""
    everywhere: bool = False


class Limits:
    def __init__(self, enforced):
        """Unless they are enforced, every request is the first of its window."""
        self.enforced = enforced
        self.refusals = 0
        self._windows: dict[object, Window] = {}

    def rule_on(self, method, path):
        route, now = f"{method} {_ID.sub('*', path)}", time.time()
        owner = _ID.search(path)[0] if route in ROUTES else None
        own, shared = self._window((route, owner), *ROUTES.get(route, GLOBAL)), self._window("global", *GLOBAL)
        full = next((window for window in (shared, own) if window.used >= window.limit), None)
        if full:
            self.refusals += 1
        else:
            own.used += 1
            shared.used += 1
        if full is shared:
            return Ruling({"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}, full.ends_at - now, True)
        headers = {
            "X-RateLimit-Limit": str(own.limit),
            "X-RateLimit-Remaining": str(own.limit - own.used),
            "X-RateLimit-Reset": f"{own.ends_at:.3f}",
            "X-RateLimit-Reset-After": f"{own.ends_at - now:.3f}",
            "X-RateLimit-Bucket": hashlib.sha256(route.encode()).hexdigest()[:32],
        }
        return Ruling(headers, full and full.ends_at - now)

    def full_until(self, method, path):
        """When a route's own limit resets, if it is used up."""
        window = self._windows.get((f"{method} {_ID.sub('*', path)}", (_ID.search(path) or [None])[0]))
        return window.ends_at if window and window.used >= window.limit else None

    def use_up(self, method, path, leaving):
        route = f"{method} {_ID.sub('*', path)}"
        limit, seconds = ROUTES[route]
        self._windows[route, _ID.search(path)[0]] = Window(limit, time.time() + seconds, limit - leaving)

    def _window(self, key, limit, seconds):
        window, now = self._windows.get(key), time.time()
        if window is None or window.ends_at <= now or not self.enforced:
            window = self._windows[key] = Window(limit, now + seconds)
        return window
