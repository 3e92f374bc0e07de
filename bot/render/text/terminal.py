"""Text from a file, made fit to print: it cannot start a line, move the cursor, hide or reorder what is round it."""

import json
import re

from bot.render.text.direction import isolated
from bot.render.text.markup import shorten
from engine.reading.naming.spelling import is_invisible

_LONGEST_VALUE = 160
_LONGEST_LINE = 1000
_NEEDS_NO_QUOTES = re.compile(r"\w[\w .'·-]*")


def shown(text: str) -> str:
    """A name or a key. It is quoted if it holds anything that could pass for the end of it."""
    is_plain = _NEEDS_NO_QUOTES.fullmatch(text) and one_line(text) == text and len(text) <= _LONGEST_VALUE
    return isolated(text) if is_plain else quoted(text)


def quoted(value: object) -> str:
    """As JSON, cut short if it is long."""
    if isinstance(value, str):
        return isolated(one_line(json.dumps(shorten(value, _LONGEST_VALUE), ensure_ascii=False)))
    return one_line(shorten(json.dumps(value), 2 * _LONGEST_VALUE))


def one_line(text: str) -> str:
    """What cannot be seen is written as its escape. Spaces are joined, since a run of them would wrap the line."""
    visible = "".join(map(_visible, shorten(text, _LONGEST_LINE)))
    return re.sub(" +", " ", visible)


def _visible(char: str) -> str:
    is_harmless = char == "\N{VARIATION SELECTOR-16}" or (char.isprintable() and not is_invisible(char))
    return char if is_harmless else json.dumps(char)[1:-1]
