"""Discord markdown. Whatever is not `Md` gets escaped, so that players' text stays text."""

import re
from collections.abc import Iterable

from bot.render import marks
from bot.render.direction import isolated

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# Styling, links, mentions and timestamps anywhere; quotes, headings and lists at the start of a line.
_SPECIAL = re.compile(r"[\\*_~`|\[\]<]|:(?=//)")
_LINE_START = re.compile(r"^(\s*)(?:([>#+-])|(\d+)\.)", re.MULTILINE)
_FORMATTING = re.compile(r"\\(.)|\*\*|__")
_MASS_MENTION = re.compile(r"@(?=everyone|here)")
# Control codes other than white space, and the codes that override the direction of the text around them.
_CODES = re.compile(f"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069{marks.CHARACTERS}]")


class Md(str):
    """Text that is already safe markdown."""

    __slots__ = ()


def escape(text: object) -> Md:
    if isinstance(text, Md):
        return text
    plain = _SPECIAL.sub(r"\\\g<0>", without_codes(str(text)))
    plain = _LINE_START.sub(lambda m: f"{m[1]}\\{m[2]}" if m[2] else f"{m[1]}{m[3]}\\.", plain)
    return Md(_MASS_MENTION.sub("@\N{ZERO WIDTH SPACE}", plain))


def without_codes(text: str) -> str:
    return _CODES.sub("", text)


def named(name: str, user_id: int | None) -> Md:
    """Every person's name goes into a message this way."""
    return Md(marks.marked(isolated(escape(name)), "name", user_id))


def echoed(typed: str, by: int | None) -> Md:
    """What someone typed, inside a line of the bot's own."""
    return Md(marks.marked(isolated(escape(" ".join(typed.split()))), "words", by))


def unformatted(markdown: str) -> str:
    """What is on the screen, without bold or escapes."""
    return _FORMATTING.sub(lambda match: match[1] or "", marks.unmarked(markdown))


def fill(template: str, **values: object) -> Md:
    return Md(template.format(**{key: escape(value) for key, value in values.items()}))


def bold(text: object) -> Md:
    return Md(f"**{escape(text)}**")


def quote(text: str, by: int | None = None) -> Md:
    """Every line is set off, so that none can pass for the bot's own."""
    quoted = "\n> ".join(escape(line) for line in without_codes(text).splitlines() if line.strip())
    return Md("> " + marks.marked(quoted or "(no text)", "words", by))


def listing(items: Iterable[object], last: str = "and") -> Md:
    parts = [escape(item) for item in items]
    if len(parts) < 2:
        return Md("".join(parts))
    return Md(f"{', '.join(parts[:-1])} {last} {parts[-1]}")


def commas(items: Iterable[object]) -> Md:
    return Md(", ".join(escape(item) for item in items))


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def moment(at: int) -> Md:
    """In the reader's own time zone, with a countdown."""
    return Md(f"<t:{at // SECOND}:f> ({relative(at)})")


def relative(at: int) -> Md:
    return Md(f"<t:{at // SECOND}:R>")


def span(length: int) -> str:
    """Such as `1d 12h`. Up to two whole days read better as hours."""
    units = [("h", HOUR), ("m", MINUTE), ("s", SECOND)]
    if length > 2 * DAY:
        units.insert(0, ("d", DAY))
    parts = []
    for label, size in units:
        amount, length = divmod(length, size)
        if amount:
            parts.append(f"{amount}{label}")
    return " ".join(parts) or "0s"


def count(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'' if amount == 1 else 's'}"


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def channel(channel_id: int) -> Md:
    return Md(f"<#{channel_id}>")


def mention(user_id: int) -> Md:
    return Md(f"<@{user_id}>")


def role_mention(role_id: int) -> Md:
    return Md(f"<@&{role_id}>")
