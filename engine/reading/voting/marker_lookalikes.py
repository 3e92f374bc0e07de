"""Respells words that only look like "vote". Otherwise a player could show town a vote that is not cast."""

import re
import unicodedata

from engine.reading.naming.lookalikes import in_latin
from engine.reading.naming.spelling import is_invisible

_WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f\s：])++")
_MARKERS = ("vote", "unvote", "revote")


def with_plain_markers(text: str) -> str:
    return text if text.isascii() else _WORD.sub(_plain, text)


def _plain(word: re.Match[str]) -> str:
    seen = unicodedata.normalize("NFKC", "".join(char for char in word[0] if not is_invisible(char)))
    # The length is compared first, since finding lookalikes is slow.
    if len(seen) in map(len, _MARKERS) and (latin := in_latin(seen)).lower() in _MARKERS:
        return latin
    return word[0]
