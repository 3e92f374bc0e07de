"""What the readers of lengths, times and settings share."""

from collections.abc import Iterable

from bot.render.catalogue import either
from bot.render.text.markup import Md, shorten
from bot.service.dispatch.request import DeniedError, denied
from engine.reading.naming.spelling import fold

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_WRAPPING = "\"'`“”„‘«» "


def plain(text: str) -> str:
    """In lower case, and without what keyboards and pasting add: wide digits, odd spaces, quotes, a full stop."""
    return fold(text).translate(_DASHES).lstrip(_WRAPPING).rstrip(f"{_WRAPPING}.!")


def echo(text: str) -> str:
    return shorten(" ".join(text.split()), 60)


def choices(readings: Iterable[str]) -> Md:
    """Values that the bot made, to be typed as they stand."""
    return either(Md(f"`{reading}`") for reading in readings)


def which(text: str, readings: Iterable[str]) -> DeniedError:
    return denied("which-reading", typed=echo(text), readings=choices(readings))
