"""People's names and words inside the bot's messages. Each is marked with its owner, for erasure."""

from bot.render.catalogue import say
from bot.render.text.direction import isolated
from bot.render.text.marks import marked
from bot.render.text.markup import Md, escape, join, without_codes


def named(name: str, user_id: int | None) -> Md:
    """Every person's name goes into a message this way."""
    safe = escape(name)
    return Md(*(marked(isolated(form), "name", user_id) for form in (safe, safe.plain)))


def echoed(typed: str, by: int | None) -> Md:
    """What someone typed, inside a line of the bot's own."""
    safe = escape(" ".join(typed.split()))
    return Md(*(marked(isolated(form), "words", by) for form in (safe, safe.plain)))


def quote(text: str, by: int | None = None) -> Md:
    """Every line is set off, so that none can pass for the bot's own."""
    safe = join("\n> ", (escape(line) for line in without_codes(text).splitlines() if line.strip())) or say("empty")
    return Md(*("> " + marked(form, "words", by) for form in (safe, safe.plain)))
