"""Paces and times of day, as hosts type them."""

import re
from datetime import UTC, datetime
from zoneinfo import available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.service.dispatch.request import DeniedError
from bot.service.settings.lengths import parse_span
from bot.service.settings.local_times import occurrences, parse_local_times
from bot.service.settings.paces import parse_pace
from bot.service.settings.zones import offsets, parse_zone

JULY = int(datetime(2026, 7, 1, tzinfo=UTC).timestamp()) * 1000


def pace(typed):
    return "/".join(parse_pace(typed).values())


def times(typed):
    return parse_local_times(typed, JULY)


def refusal(read, typed):
    with pytest.raises(DeniedError) as caught:
        read(typed)
    return caught.value.message.text


@pytest.mark.parametrize(
    "typed",
    [
        *("48h, 24h", "48h,24h", "48h 24h", "48h and 24h", "48/24", "48 24", "48,24h", "2d-1d", "2d – 1d", "2d 1d"),
        *("`48h/24h`", "４８ｈ／２４ｈ", "48\u00a0hrs / 24\u202fhrs", "2 days, 1 day", "48h\\24h"),
        *("48h days, 24h nights", "Night: 1d, Day: 2d", "48-hour day and 24-hour night"),
    ],
)
def test_ways_to_write_the_usual_pace(typed):
    assert pace(typed) == "48h/24h/24h"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Live", "15m/3m/5m"),
        ("1,5h", "1h 30m/1h 30m/1h 30m"),
        ("1,5h, 1h", "1h 30m/1h/1h"),
        ("1h30m", "1h 30m/1h 30m/1h 30m"),
        ("1d 12h, 24h", "36h/24h/24h"),
        ("1d 12h/90m/10m", "36h/1h 30m/10m"),
        ("48h days, 24h nights, a 12h pre-game", "48h/24h/12h"),
    ],
)
def test_other_paces(typed, read):
    assert pace(typed) == read


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *((typed, "20:00 America/New_York") for typed in ("8pm EST", "8 p.m. ET", "20:00 new york", "EDT 8PM")),
        ("8am/8pm (Eastern Standard Time)", "08:00 20:00 America/New_York"),
        ("8pm PST", "20:00 America/Los_Angeles"),
        ("at 8pm in London", "20:00 Europe/London"),
        ("12 noon and midnight BST", "00:00 12:00 Europe/London"),
        ("２０：００\u00a0Europe/London", "20:00 Europe/London"),
        ("20h30 CET", "20:30 Europe/Berlin"),
        ("8:00, 20:00 Germany", "08:00 20:00 Europe/Berlin"),
        ("8pm São Paulo", "20:00 America/Sao_Paulo"),
        ("8pm UTC+2", "20:00 UTC+2"),
        ("8pm GMT−5", "20:00 UTC-5"),
        *((f"20:00 UTC{offset}", "20:00 UTC+5:30") for offset in ("+5:30", " +0530", "+5.5", "+5.30")),
        ("24:00 GMT", "00:00 UTC"),
    ],
)
def test_times_of_day(typed, read):
    assert (times(typed), times(read)) == (read, read)


@pytest.mark.parametrize(
    ("read", "typed", "readings"),
    [
        (pace, "2d 12h", ["2d 12h/2d 12h", "48h/12h"]),
        (pace, "1d, 12h", ["36h/36h", "24h/12h"]),
        (pace, "15/3", ["15m/3m", "15h/3h"]),
        (pace, "15,5m", ["15m/5m", "15h/5m"]),
        (parse_span, "48", ["48m", "48h"]),
        (parse_span, "48h, 24h", ["48h", "3d"]),
        (times, "8:30 London", ["8:30am", "8:30pm"]),
        (times, "8 and 10pm ET", ["8am", "8pm"]),
        (times, "8pm IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
        (times, "8pm Georgia", ["America/New_York", "Asia/Tbilisi"]),
        (times, "8pm MST", ["America/Denver", "America/Phoenix"]),
        (times, "8pm Spain", ["Europe/Madrid", "Atlantic/Canary"]),
        (times, "8pm Etc/GMT+2", ["UTC+2", "UTC-2"]),
        (times, "8pm Londn", ["Europe/London"]),
    ],
)
def test_a_question_names_the_readings(read, typed, readings):
    assert re.findall("`(.*?)`", refusal(read, typed)) == readings


@pytest.mark.parametrize(
    ("read", "typed", "cause"),
    [
        *((pace, typed, "as a pace") for typed in ("", "fast", "48h/", "1h/1h/1h/1h", "day 48h", "1h " * 2000)),
        (pace, "15d/1d", '"15d" is out of range'),
        *((times, typed, "Give up to four times") for typed in ("8pm", "London", "13pm UTC", "1am " * 5 + "UTC")),
        *((times, typed, "do not know") for typed in ("8pm UTC+15", "8pm localtime", "08:00-10:00", "8pm ../UTC")),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(read, typed, cause):
    assert cause in refusal(read, typed)


def test_every_place_in_the_tz_database_keeps_its_clock():
    places = [key for key in available_timezones() if "/" in key and not key.startswith("Etc/")]
    assert [key for key in places if offsets(parse_zone(key, 2026), 2026) != offsets(key, 2026)] == []


PIECES = ["0", "1", "8", "12", "48", "٣", "h", "m", "d", "pm", "noon", "day", "night", "utc", "et", *" ,./:+-"]


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=8).map("".join))
def test_any_text_is_refused_or_gives_a_value_that_reads_as_itself(typed):
    for read, text in ((pace, typed), (pace, f"{typed}h"), (times, f"{typed} utc"), (times, f"8pm {typed}")):
        try:
            stored = read(text)
        except DeniedError:
            continue
        assert read(stored) == stored
        assert read is pace or list(occurrences(stored, JULY))
