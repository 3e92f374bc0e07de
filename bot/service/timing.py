"""Typed lengths of time, and deadlines at a fixed local time."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.render import say
from bot.render.markup import DAY, HOUR, MINUTE, SECOND, span
from bot.service.limits import LONGEST_SPAN, SHORTEST_SPAN
from bot.service.platform import PlatformError
from bot.service.turn import denied

SHORTEST_FIXED_PHASE = 6 * HOUR

_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), SECOND),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "week", "weeks"), 7 * DAY),
}
_AMOUNT = re.compile(r"(\d{1,7}(?:[.,]\d{1,2})?)\s*([a-z]+)[\s,]*(?:and\s+)?")
_CLOCK = re.compile(r"(\d{1,2})(?:[:.](\d\d))?\s*([ap]m)?[\s,]+")


def parse_span(text: str) -> int:
    """`90m`, `36h`, `1d 12h` or `1.5 hours`, in milliseconds."""
    typed = text.strip().lower()
    parts = _AMOUNT.findall(typed)
    if not parts or _AMOUNT.sub("", typed) or any(unit not in _UNITS for _, unit in parts):
        raise denied(say.BAD_SPAN, typed=text[:40])
    length = round(sum(float(amount.replace(",", ".")) * _UNITS[unit] for amount, unit in parts) / SECOND) * SECOND
    if not SHORTEST_SPAN <= length <= LONGEST_SPAN:
        raise denied(say.SPAN_RANGE, typed=text[:40], shortest=span(SHORTEST_SPAN), longest=span(LONGEST_SPAN))
    return length


def parse_local_times(text: str) -> tuple[list[time], ZoneInfo]:
    """`20:00 Europe/London`, or `8am 8pm America/New_York`."""
    rest = text.strip().lower() + " "
    times: list[time] = []
    while (clock := _CLOCK.match(rest)) and len(times) < 4:
        hour, minute, half = int(clock[1]), int(clock[2] or 0), clock[3]
        if minute > 59 or hour not in (range(1, 13) if half else range(24)):
            raise denied(say.BAD_LOCAL_TIME, typed=text[:60])
        times.append(time(hour % 12 + 12 * (half == "pm") if half else hour, minute))
        rest = rest[clock.end() :]
    zone = _zones().get(rest.strip().replace(" ", "_"))
    if not times or zone is None:
        raise denied(say.BAD_LOCAL_TIME, typed=text[:60])
    return sorted(set(times)), ZoneInfo(zone)


def deadline(start: int, length: int, local_times: str | None) -> int:
    """With fixed times, the one nearest to the plain deadline that leaves at least half of the length."""
    plain = start + length
    if local_times is None or length < SHORTEST_FIXED_PHASE:
        return plain
    candidates = (at for at in _occurrences(plain, *parse_local_times(local_times)) if at - start >= length // 2)
    return min(candidates, key=lambda at: (abs(at - plain), -at))


def _occurrences(around: int, times: list[time], zone: ZoneInfo) -> Iterator[int]:
    today = datetime.fromtimestamp(around / SECOND, zone).date()
    for days in range(-1, 3):
        for clock in times:
            yield int(datetime.combine(today + timedelta(days), clock, zone).timestamp()) * SECOND


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}


def backoff(failures: int, first: int, most: int) -> int:
    """How long to wait before trying again. It doubles with each failure."""
    return min(most, first << min(failures - 1, 10))


def retry_wait(failures: int, error: PlatformError) -> int:
    """A refusal is retried slowly: too many of them get the bot's address banned."""
    first, most = (SECOND, MINUTE) if error.kind == "busy" else (15 * SECOND, 15 * MINUTE)
    return backoff(failures, first, most)
