"""Moments and lengths of time, in words. Discord shows a moment in the reader's time zone; plain text is in UTC."""

from datetime import UTC, datetime

from bot.render.catalogue import say
from bot.render.text.markup import Md, sentences
from bot.units import SECOND, amounts


def stamp(at: int) -> str:
    return f"{datetime.fromtimestamp(at // SECOND, UTC):%Y-%m-%d %H:%M}"


def dated(at: int) -> Md:
    return Md(f"<t:{at // SECOND}:f>", stamp(at))


def relative(at: int) -> Md:
    return Md(f"<t:{at // SECOND}:R>", stamp(at))


def moment(at: int) -> Md:
    """The date and time, with a countdown."""
    return Md(f"{dated(at)} ({relative(at)})", stamp(at))


def duration(length: int) -> Md:
    return sentences(*(say(f"duration.{unit}", amount=amount) for unit, amount in amounts(length).items()))
