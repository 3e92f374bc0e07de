"""Reads a typed time zone: a name in the tz database, a city, a country, an abbreviation or an offset."""

import re
from collections import defaultdict
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from rapidfuzz.distance import OSA

from bot.service.dispatch.request import denied
from bot.service.settings.typed import choices, echo, plain, which

_MOST_OFFERED = 6
# People say "EST" all year round and mean the clock on the wall. The database's own EST never changes.
_SPOKEN = {
    "UTC": "utc, gmt, z, zulu, universal, greenwich mean",
    "America/New_York": "et, est, edt, eastern, us eastern, east coast, nyc, new york city, georgia",
    "America/Chicago": "ct, cst, cdt, central, us central",
    "America/Denver": "mt, mst, mdt, mountain, us mountain",
    "America/Phoenix": "mst",
    "America/Los_Angeles": "pt, pst, pdt, pacific, us pacific, west coast, california",
    "America/Anchorage": "akst, akdt",
    "America/Halifax": "ast, adt, atlantic",
    "America/Puerto_Rico": "ast",
    "America/Mexico_City": "cst",
    "America/Sao_Paulo": "brt",
    "Pacific/Honolulu": "hst",
    "Europe/London": "bst, uk, british, britain, england, scotland, wales, united kingdom",
    "Europe/Lisbon": "wet, western european",
    "Europe/Berlin": "cet, cest, met, mez, mesz, central european",
    "Europe/Athens": "eet, eest, eastern european",
    "Europe/Moscow": "msk",
    "Africa/Johannesburg": "sast",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai",
    "Europe/Dublin": "ist",
    "Asia/Jerusalem": "ist",
    "Asia/Riyadh": "ast",
    "Asia/Tbilisi": "georgia",
    "Asia/Karachi": "pkt",
    "Asia/Jakarta": "wib",
    "Asia/Shanghai": "cst, beijing",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Asia/Seoul": "kst, korea, south korea",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Darwin": "acst",
    "Australia/Sydney": "aet, aest, aedt",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzt, nzst, nzdt",
}
_OFFSET = re.compile(r"(?:(?:utc|gmt) ?([+-])|\+) ?(\d\d?)(?:[:.]?(00|30|45)|[.,](5))?h?")
# In these names the sign is the opposite of everyone else's.
_BACKWARDS = re.compile(r"etc/gmt[+-]([1-9]|1[0-2])")
_FILLER = re.compile(r"^in |(?: (?:standard|daylight|summer|local))?(?: time(?: ?zone)?)?$")


def parse_zone(text: str, year: int) -> str:
    """The zone's name as it is stored: a key of the tz database, or an offset such as `UTC+5:30`."""
    typed = _FILLER.sub("", plain(text).replace("_", " "))
    if offset := _OFFSET.fullmatch(typed):
        sign, hours, minutes = offset[1] or "+", int(offset[2]), 30 if offset[4] else int(offset[3] or 0)
        if hours <= (14 if sign == "+" else 12):
            return offset_name(timedelta(hours=hours, minutes=minutes) * int(f"{sign}1"))
    if backwards := _BACKWARDS.fullmatch(typed):
        raise which(text, (f"UTC{sign}{backwards[1]}" for sign in "+-"))
    known = _known()
    found = known.get(typed) or known.get(typed.replace(".", ""), [])
    # Of the zones whose clocks agree all year, the first stands for the rest.
    distinct = {offsets(zone, year): zone for zone in reversed(found)}.values()
    if len(distinct) > 1:
        raise which(text, [zone for zone in found if zone in distinct][:_MOST_OFFERED])
    if not found:
        near = [zone for name in known if len(name) > 4 and OSA.distance(name, typed) == 1 for zone in known[name]]
        hint = choices(list(dict.fromkeys(near))[:_MOST_OFFERED] or ("Europe/London", "New York", "UTC+2"))
        raise denied("bad-zone", typed=echo(text), zones=hint)
    return found[0]


def load_zone(name: str) -> tzinfo:
    """A stored name is taken as it stands, so a stored `EST` is the database's fixed one."""
    if offset := re.fullmatch(r"UTC([+-])(\d+)(?::(\d+))?", name):
        return timezone(timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)) * int(f"{offset[1]}1"))
    return ZoneInfo(name)


def offset_name(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    sign = "-" if offset < timedelta() else "+"
    return f"UTC{sign}{hours}{f':{minutes:02}' if minutes else ''}" if offset else "UTC"


def offsets(name: str, year: int) -> tuple[timedelta | None, ...]:
    """At the start of each month."""
    zone = load_zone(name)
    return tuple(datetime(year, month, 1, tzinfo=zone).utcoffset() for month in range(1, 13))


@cache
def _known() -> dict[str, list[str]]:
    """The zones that each name may mean. Each kind of name overrules those before it."""
    # Without the files that a system keeps beside the zones, which another machine would read otherwise.
    keys = sorted(available_timezones() - {"localtime", "Factory"})
    countries = {row[0]: row[1] for row in _table("iso3166.tab")}
    placed = [(countries[code], key) for code, _, key, *_ in _table("zone.tab")]
    kinds = (
        [(key.rpartition("/")[2], key) for key in keys if not key.startswith("Etc/")],
        [(key.rpartition("/")[2], key) for _, key in placed],
        sorted(placed, key=lambda pair: pair[1] not in _SPOKEN),
        [(key, key) for key in keys if "/" in key],
        [(name, key) for key, names in _SPOKEN.items() for name in names.split(", ")],
    )
    known: dict[str, list[str]] = {}
    for pairs in kinds:
        meanings = defaultdict(list)
        for name, key in pairs:
            meanings[plain(name).replace("_", " ")].append(key)
        known |= meanings
    return known


def _table(name: str) -> list[list[str]]:
    text = files("tzdata").joinpath("zoneinfo", name).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines() if line and not line.startswith("#")]
