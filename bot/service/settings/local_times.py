"""The times of day at which long phases end: reading them as typed, and finding them in the calendar."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta

from bot.render.catalogue import listing, say
from bot.render.text.markup import Md
from bot.render.text.times import dated
from bot.service.dispatch.request import denied
from bot.service.settings.typed import echo, plain, which
from bot.service.settings.zones import load_zone, offset_name, offsets, parse_zone
from bot.units import HOUR, SECOND

MOST_TIMES = 4
SHORTEST_FIXED_PHASE = 6 * HOUR

_LONGEST_TYPED = 120
_WORDS = {
    r"\b(?:12(?::00)? ?)?(?:noon|midday)\b": "12pm",
    r"\b(?:12(?::00)? ?)?midnight\b": "12am",
    r"(?<![a-z])([ap])\. ?m\b\.?": r"\1m",
    r" ?o'?clock\b|\b(?:at|daily|every day)\b|[()]": " ",
}
_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:[:.h]?(?P<minute>\d\d))?(?![\d:])"
    r"(?: ?(?:(?P<half>[ap])m|h|hrs|uhr)(?![a-z]))?(?:[ ,;/&]|and |or )*"
)


def parse_local_times(text: str, now: int) -> str:
    """From `8am and 8pm ET` to the stored form, `08:00 20:00 America/New_York`."""
    typed = plain(text)
    for words, plainer in _WORDS.items():
        typed = re.sub(words, plainer, typed)
    clocks, zone = _divided(" ".join(typed.split())) if len(typed) <= _LONGEST_TYPED else ([], "")
    times = [at for clock in clocks if (at := _time(clock)) is not None]
    if not zone or not 0 < len(times) == len(clocks) <= MOST_TIMES:
        raise denied("bad-local-time", typed=echo(text))
    name = parse_zone(zone, datetime.fromtimestamp(now // SECOND, UTC).year)
    # One time after noon on the 24-hour clock shows that the others are on it too.
    if not any(int(clock["hour"]) > 12 for clock in clocks):
        for clock, at in zip(clocks, times, strict=True):
            if _lacks_its_half(clock):
                halves = (at.replace(hour=at.hour % 12 + hours) for hours in (0, 12))
                raise which(clock[0].strip(" ,;/&").partition(" ")[0], (_twelve_hour(half) for half in halves))
    return " ".join([*(f"{at:%H:%M}" for at in sorted(set(times))), name])


def occurrences(stored: str, around: int) -> Iterator[int]:
    *clocks, name = stored.split()
    zone = load_zone(name)
    today = datetime.fromtimestamp(around / SECOND, zone).date()
    for days in range(-1, 3):
        for clock in map(time.fromisoformat, clocks):
            yield int(datetime.combine(today + timedelta(days), clock, zone).timestamp()) * SECOND


def deadline(start: int, length: int, local_times: str | None) -> int:
    """With stored times of day, the one nearest to the usual deadline that leaves at least half of the length."""
    usual = start + length
    if local_times is None or length < SHORTEST_FIXED_PHASE:
        return usual
    candidates = (at for at in occurrences(local_times, usual) if at - start >= length // 2)
    return min(candidates, key=lambda at: (abs(at - usual), -at))


def read_back(stored: str, now: int) -> Md:
    """What the times are on the reader's own clock, and whether they move with summer time."""
    *clocks, name = stored.split()
    local = datetime.fromtimestamp(now // SECOND, load_zone(name))
    coming = sorted(at for at in occurrences(stored, now) if at > now)[: len(clocks)]
    return say(
        "zone-changes" if len(set(offsets(name, local.year))) > 1 else "zone-fixed",
        times=listing(map(dated, coming)),
        offset=offset_name(local.utcoffset() or timedelta()),
    )


def _divided(typed: str) -> tuple[list[re.Match[str]], str]:
    """The times, and the zone that follows or precedes them."""
    for start in (0, *(space.end() for space in re.finditer(" ", typed))):
        clocks, end = [], start
        while clock := _CLOCK.match(typed, end):
            clocks.append(clock)
            end = clock.end()
        if clocks and (start == 0 or end == len(typed)):
            return clocks, typed[end:] or typed[:start].rstrip(" ,:")
    return [], typed


def _time(clock: re.Match[str]) -> time | None:
    hour, minute, half = int(clock["hour"]), int(clock["minute"] or 0), clock["half"]
    if minute > 59 or hour not in (range(1, 13) if half else range(24 if minute else 25)):
        return None
    return time(hour % 12 + 12 * (half == "p") if half else hour % 24, minute)


def _lacks_its_half(clock: re.Match[str]) -> bool:
    """`8` and `8:30` may well mean the evening. `08:30` and `10:00` are the 24-hour clock."""
    hour = clock["hour"]
    is_padded = int(hour[0]) == 0 or (len(hour) == 2 and clock["minute"])
    return not (clock["half"] or "h" in clock[0] or is_padded)


def _twelve_hour(at: time) -> str:
    return f"{at.hour % 12 or 12}{f':{at.minute:02}' if at.minute else ''}{'am' if at.hour < 12 else 'pm'}"
