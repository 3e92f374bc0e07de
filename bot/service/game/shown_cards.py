"""Finds role cards and the bot's private messages in what players publish.

The test is the same whatever the author's own card, so its result tells nobody anything.
"""

import re

from rapidfuzz import fuzz

from bot.render.catalogue import say
from bot.render.message import Message, note
from bot.render.public.cards import card
from bot.render.text.markup import Md, shorten
from bot.render.text.quoting import quote
from bot.service import limits
from bot.service.game.context import GameContext

_NOT_WORDS = re.compile(r"[\W_]+")
_CARD_LIKENESS = 88
_SHORTEST_PASTE = 70
"""Shorter than this, a match is no more than a claim."""


def is_private_forward(game: GameContext, forwarded: str, source: int | None) -> bool:
    """A forward cannot be faked, so it proves a role. The label gives away a DM that came by way of another channel."""
    if source and source == game.store.dm_channel(game.caller.user_id):
        return True
    if source and (kind := game.channel_kind(source)):
        return kind != "town"
    return bool(forwarded) and _words(game.render.label) in _words(forwarded)


def report_forward(game: GameContext, seat: int, forwarded: str) -> None:
    name, author = game.render.name(seat), game.seats[seat].user_id
    if game.neutral_hosts:
        report = say("forwarded-for-hosts", name=name, text=quote(shorten(forwarded, limits.TEXT_LENGTH), author))
        game.chatter.hosts(Message(body=report), waiting=True)
    else:
        game.outbox.latest(f"shown:{seat}", note("forwarded", name=name))
    game.chatter.seat(seat, note("forward-removed"))


def check(game: GameContext, seat: int, text: str, where: Md) -> None:
    """Every card is public, so quoting one may be innocent. It is remarked on, and left where it is."""
    if not _looks_pasted(game, text):
        return
    values = {"name": game.render.name(seat), "where": where}
    if game.neutral_hosts:
        excerpt = quote(shorten(text, limits.TEXT_LENGTH), game.seats[seat].user_id)
        game.chatter.hosts(Message(body=say("pasted-for-hosts", text=excerpt, **values)), waiting=True)
    else:
        game.outbox.latest(f"shown:{seat}", note("pasted", **values))


def _looks_pasted(game: GameContext, text: str) -> bool:
    words = _words(text)
    if _words(game.render.label) in words:
        return True
    cards = (_words(card(game.setup, key).plain) for key in game.setup.cards)
    return len(words) >= _SHORTEST_PASTE and any(
        fuzz.partial_ratio(words, other, score_cutoff=_CARD_LIKENESS) for other in cards
    )


def _words(text: str) -> str:
    return _NOT_WORDS.sub(" ", text).casefold().strip()
