"""Limits, each well above what a real game needs."""

from collections import deque

from bot.units import DAY, MINUTE

TEXT_LENGTH = 1800
"""A last gasp, props, a question, an answer, an announcement or a relayed line. Escaped, it still fits an embed."""
LIST_LENGTH = 4000
"""A list of roles in a form. Discord allows no more."""
HOSTS_WORDS = 1000
"""A result or a private word from a host."""
CARD_LENGTH = 1400
"""A host's card. With the bot's own embed under it, a message stays within Discord's 6,000."""
SCENE_LENGTH = 3000
LONGEST_WAIT_FOR_DAWN = 3 * DAY
MOST_POSTS = 10_000
WAITING_LIST = 25
HOSTS = 10
ALIASES = 10
SHORTEST_SPAN = MINUTE
LONGEST_SPAN = 14 * DAY
HELD_PROPS = 5
PETITIONS = 3
"""Requests by one player in one phase that have found no majority."""
FILE_BYTES = 8_000_000
RESCANNED_POSTS = 1000
GAMES_PER_MEMBER = 3
IDLE_SIGNUP = 14 * DAY
LONGEST_ABSENCE = 7 * DAY
LAPSE_NOTICE = 3 * DAY
IDLE_TABLE = 20 * MINUTE
PINGED = 80
"""Members of one server. Their mentions fit one message."""
BETWEEN_POSTS = {"greeting": DAY, "ping": 30 * MINUTE, "leaderboard": MINUTE}


class Throttle:
    """Counts each user's inputs over the last minute."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._recent: dict[int, deque[tuple[int, int]]] = {}

    def admit(self, user_id: int, input_id: int, now: int) -> bool:
        recent = self._recent.pop(user_id, None) or deque()
        while recent and recent[0][0] <= now - MINUTE:
            recent.popleft()
        counted = any(seen == input_id for _, seen in recent)
        admitted = counted or len(recent) < self._per_minute
        if admitted and not counted:
            recent.append((now, input_id))
        # Kept in order of last use, so that idle users drop off the front.
        self._recent[user_id] = recent
        while (oldest := next(iter(self._recent))) != user_id and self._recent[oldest][-1][0] <= now - MINUTE:
            del self._recent[oldest]
        return admitted
