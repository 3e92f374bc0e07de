"""How long to wait before trying again."""

from bot.service.platform import PlatformError
from bot.units import MINUTE, SECOND


def backoff(failures: int, first: int, most: int) -> int:
    """The wait doubles with each failure."""
    return min(most, first << min(failures - 1, 10))


def retry_wait(failures: int, error: PlatformError) -> int:
    """A refusal is retried slowly: too many of them get the bot's address banned."""
    first, most = (SECOND, MINUTE) if error.kind == "busy" else (15 * SECOND, 15 * MINUTE)
    return backoff(failures, first, most)
