"""The fewest seconds that the bridge's limits allow, for a bot that itself takes no time."""

from math import ceil

from tests.support.bridge import limits

SEND, EDIT_CHANNEL, FETCH_MEMBER = "POST /channels/*/messages", "PATCH /channels/*", "GET /guilds/*/members/*"


def arrival(calls: int, route: str | None = None) -> float:
    """Until the last of these calls reaches Discord. With a route, they are all for one channel or server."""
    own = limits.ROUTES[route] if route else limits.GLOBAL
    waits = [(ceil(calls / limit) - 1) * seconds for limit, seconds in (own, limits.GLOBAL)]
    return float(max(waits) + limits.DELAY / 2)


def answer(calls: int, route: str | None = None) -> float:
    """Until the bot has the answer to the last of them."""
    return float(arrival(calls, route) + limits.DELAY / 2)


def in_order(messages: int) -> float:
    """Until the last of these reaches one channel. Each must wait for the answer to the one before."""
    return float(arrival(messages, SEND) + (messages - 1) % limits.ROUTES[SEND][0] * limits.DELAY)


def receipt(votes_a_second: float, towns: int = 1) -> float:
    """The longest wait, when votes go evenly round the towns and as few as possible share a message."""
    (own, own_seconds), (shared, shared_seconds) = limits.ROUTES[SEND], limits.GLOBAL
    messages_a_second = min(towns * own / own_seconds, shared / shared_seconds)
    sharing = ceil(votes_a_second / messages_a_second)
    # The private answer is two calls: one to defer, and one to fill it in.
    return max((sharing - 1) * towns / votes_a_second + arrival(1, SEND), answer(1) + arrival(1))
