"""Finds role cards and the bot's private messages in what players publish.

The test is the same whatever the author's own card, so its result tells nobody anything.
"""

import re

from rapidfuzz import fuzz

from bot.render.cards import card
from bot.render.catalogue import say
from bot.render.markup import Md, shorten
from bot.render.message import Message, note
from bot.render.quoting import quote
from bot.service import limits
from bot.service.mail import Mail
from bot.service.table import Table

_NOT_WORDS = re.compile(r"[\W_]+")
_CARD_LIKENESS = 88
_SHORTEST_PASTE = 70
"""Shorter than this, a match is no more than a claim."""


def is_private_forward(t: Table, forwarded: str, source: int | None) -> bool:
    """A forward cannot be faked, so it proves a role. Every DM begins with the game's label."""
    if source and t.channel_kind(source) not in (None, "town"):
        return True
    return bool(forwarded) and _words(t.scene.label) in _words(forwarded)


def report_forward(t: Table, seat: int, forwarded: str) -> None:
    name, author = t.scene.name(seat), t.seats[seat].user_id
    if t.neutral_hosts:
        report = say("forwarded-for-hosts", name=name, text=quote(shorten(forwarded, limits.TEXT_LENGTH), author))
        Mail(t, chatter=True).hosts(Message(body=report), waiting=True)
    else:
        Mail(t).latest(f"shown:{seat}", note("forwarded", name=name))
    Mail(t, chatter=True).seat(seat, note("forward-removed"))


def check(t: Table, seat: int, text: str, where: Md) -> None:
    """Every card is public, so quoting one may be innocent. It is remarked on, and left where it is."""
    if not _looks_pasted(t, text):
        return
    values = {"name": t.scene.name(seat), "where": where}
    if t.neutral_hosts:
        excerpt = quote(shorten(text, limits.TEXT_LENGTH), t.seats[seat].user_id)
        Mail(t, chatter=True).hosts(Message(body=say("pasted-for-hosts", text=excerpt, **values)), waiting=True)
    else:
        Mail(t).latest(f"shown:{seat}", note("pasted", **values))


def _looks_pasted(t: Table, text: str) -> bool:
    words = _words(text)
    if _words(t.scene.label) in words:
        return True
    cards = (_words(card(t.setup, key).plain) for key in t.setup.cards)
    return len(words) >= _SHORTEST_PASTE and any(
        fuzz.partial_ratio(words, other, score_cutoff=_CARD_LIKENESS) for other in cards
    )


def _words(text: str) -> str:
    return _NOT_WORDS.sub(" ", text).casefold().strip()
