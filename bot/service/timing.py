"""When things fall due: a typed length from now, the end of a phase, the next try."""

from bot.service.lengths import parse_span
from bot.service.local_times import occurrences
from bot.service.platform import PlatformError
from bot.units import HOUR, MINUTE, SECOND

__all__ = ["backoff", "deadline", "parse_span", "retry_wait"]

SHORTEST_FIXED_PHASE = 6 * HOUR


def deadline(start: int, length: int, local_times: str | None) -> int:
    """With stored times of day, the one nearest to the plain deadline that leaves at least half of the length."""
    plain = start + length
    if local_times is None or length < SHORTEST_FIXED_PHASE:
        return plain
    candidates = (at for at in occurrences(local_times, plain) if at - start >= length // 2)
    return min(candidates, key=lambda at: (abs(at - plain), -at))


def backoff(failures: int, first: int, most: int) -> int:
    """How long to wait before trying again. It doubles with each failure."""
    return min(most, first << min(failures - 1, 10))


def retry_wait(failures: int, error: PlatformError) -> int:
    """A refusal is retried slowly: too many of them get the bot's address banned."""
    first, most = (SECOND, MINUTE) if error.kind == "busy" else (15 * SECOND, 15 * MINUTE)
    return backoff(failures, first, most)
