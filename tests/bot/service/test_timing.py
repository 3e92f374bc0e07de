from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.service.dispatch.request import DeniedError
from bot.service.settings.lengths import parse_span
from bot.service.settings.local_times import deadline
from bot.units import DAY, HOUR, MINUTE, SECOND, span


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("90m", 90),
        ("36h", 2160),
        ("1d 12h", 2160),
        ("1D12H", 2160),
        (" 1,5 hours ", 90),
        ("1 day and 2 mins", 1442),
        ("1h30", 90),
        ("an hour", 60),
        ("half a day", 720),
        ("+2h", 120),
        ("“４８\u00a0hours.”", 2880),
    ],
)
def test_lengths(typed, minutes):
    assert parse_span(typed) == minutes * MINUTE


@pytest.mark.parametrize(
    "typed",
    ["", "12", "h", "-1h", "1h later", "1,000m", "0m", "15d", "9" * 400 + "h", "48h, 24h", "1d 24h", "30m 1h", "1½h"],
)
def test_bad_lengths(typed):
    with pytest.raises(DeniedError):
        parse_span(typed)


@pytest.mark.parametrize(
    ("start", "hours", "times", "end"),
    [
        ("2026-03-07 01:00", 48, "20:00 America/New_York", "2026-03-09 00:00"),
        ("2026-10-31 00:00", 48, "20:00 America/New_York", "2026-11-02 01:00"),
        ("2026-03-28 01:30", 24, "02:30 Europe/Berlin", "2026-03-29 01:30"),
        ("2026-10-24 00:30", 24, "02:30 Europe/Berlin", "2026-10-25 00:30"),
        ("2026-06-01 09:00", 12, "08:00 20:00 UTC", "2026-06-01 20:00"),
        ("2026-07-01 00:00", 24, "20:00 UTC+5:30", "2026-07-01 14:30"),
        ("2026-07-01 00:00", 24, "20:00 UTC-3:30", "2026-07-01 23:30"),
        ("2026-07-01 00:00", 24, "20:00 EST", "2026-07-02 01:00"),
        ("2026-07-01 00:00", 24, "20:00 Etc/GMT+2", "2026-07-01 22:00"),
        ("2026-06-01 16:00", 12, "20:00 UTC", "2026-06-02 20:00"),
        ("2026-06-01 16:00", 1, "20:00 UTC", "2026-06-01 17:00"),
    ],
)
def test_deadlines_at_a_local_time(start, hours, times, end):
    at = int(datetime.fromisoformat(start).replace(tzinfo=UTC).timestamp()) * 1000
    assert f"{datetime.fromtimestamp(deadline(at, hours * HOUR, times) / 1000, UTC):%Y-%m-%d %H:%M}" == end


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.integers(60, 14 * DAY // SECOND))
def test_a_stored_length_reads_as_itself(seconds):
    assert parse_span(span(seconds * SECOND)) == seconds * SECOND
