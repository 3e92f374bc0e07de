"""Keeps right-to-left text from reordering the line that it stands in."""

import re
import unicodedata

_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)


def isolated(text: str) -> str:
    """Fences in right-to-left text, which would otherwise reorder the names, numbers and arrows beside it."""
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left(text) else text


def without_controls(text: str) -> str:
    """Without the characters that set a direction for what follows them, or that end an isolation."""
    return _CONTROLS.sub("", text)
