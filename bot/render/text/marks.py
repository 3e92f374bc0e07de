"""Marks that say whose name or words a piece of a message is, so that erasure need not match text.

They are Unicode noncharacters around a user id. They are stored with a message and taken out before it is shown, and
`markup.escape` removes any that someone types.
"""

import re
from typing import Literal

_OPEN, _BEGIN, _CLOSE = "\ufdd0", "\ufdd1", "\ufdd2"
SLOT = "\ufdd3"
"""Stands around the name of a value while the catalogue words a message."""
CHARACTERS = _OPEN + _BEGIN + _CLOSE + SLOT
_OPENING = re.compile(rf"{_OPEN}(name|words)(\d+){_BEGIN}")
_SPAN = re.compile(rf"{_OPENING.pattern}[^{CHARACTERS}]*{_CLOSE}")


def marked(text: str, kind: Literal["name", "words"], user_id: int | None) -> str:
    return f"{_OPEN}{kind}{user_id}{_BEGIN}{text}{_CLOSE}" if user_id else text


def unmarked(text: str) -> str:
    return _OPENING.sub("", text).replace(_CLOSE, "")


def owners(text: str) -> set[int]:
    return {int(user_id) for _, user_id in _OPENING.findall(text)}


def erased(text: str, user_id: int, *, name: str, words: str) -> str:
    """With one user's names and words replaced by these."""
    stand_ins = {"name": name, "words": words}
    return _SPAN.sub(lambda span: stand_ins[span[1]] if int(span[2]) == user_id else span[0], text)


def split(text: str, at: int) -> tuple[str, str]:
    """Cuts text in two. A marked span that is cut is closed in the first part and reopened in the second."""
    span = next((span for span in _SPAN.finditer(text) if span.start() < at < span.end()), None)
    if span is None:
        return text[:at].rstrip(), text[at:].lstrip()
    opening = text[span.start() : span.end(2) + 1]
    if at <= span.start() + len(opening):
        return split(text, span.start())
    return text[:at].rstrip() + _CLOSE, opening + text[at:].lstrip()
