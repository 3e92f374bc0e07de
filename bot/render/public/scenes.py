"""A host's own cards and scenes. They keep their formatting, so each has an embed to itself, marked as the host's."""

from dataclasses import dataclass

from bot.render.catalogue import say
from bot.render.message import Lead
from bot.render.text.marks import marked
from bot.render.text.markup import NOTHING, Md, join, without_codes
from bot.render.text.quoting import echoed

PLAYER = "{player}"
"""Stands in a death scene for the player's name."""
_MOST_NAMES = 10


@dataclass(frozen=True, slots=True)
class Writing:
    title: str
    text: str
    picture: str
    """WebP, in base64."""
    by: int | None


def lead(written: Writing, player: Md | None = None) -> Lead:
    pieces = written.text.split(PLAYER, _MOST_NAMES if player else 0)
    parts = [part for piece in pieces for part in (player, _formatted(piece, written.by))][1:]
    title = echoed(written.title, written.by) if written.title else NOTHING
    return Lead(title, join("", parts), say("hosts-own").plain, written.picture, written.by)


def _formatted(text: str, by: int | None) -> Md:
    return Md(marked(without_codes(text), "words", by)) if text else NOTHING
