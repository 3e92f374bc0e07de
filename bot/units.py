"""Lengths of time, which are in milliseconds throughout."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def amounts(length: int) -> dict[str, int]:
    """The days, hours, minutes and seconds that are not zero. Up to two whole days read better as hours."""
    units = ({"d": DAY} if length > 2 * DAY else {}) | {"h": HOUR, "m": MINUTE, "s": SECOND}
    found = {}
    for unit, size in units.items():
        found[unit], length = divmod(length, size)
    return {unit: amount for unit, amount in found.items() if amount} or {"s": 0}


def span(length: int) -> str:
    """A length as it is typed and stored, such as `1d 12h`."""
    return " ".join(f"{amount}{unit}" for unit, amount in amounts(length).items())
