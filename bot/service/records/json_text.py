"""Reads JSON that a stranger wrote, refusing what two readers could take differently."""

import json
from collections import Counter
from typing import Any, NoReturn

from bot.render.text.terminal import quoted
from engine.files.toml_text import DEEPEST

MOST_DIGITS = 20


class UnreadableError(Exception):
    """The text is no record, or no position. The message names the cause."""


def read_json(text: str) -> Any:
    if not text.strip():
        raise UnreadableError("it is empty")
    try:
        data = json.loads(text, object_pairs_hook=unique_keys, parse_int=_whole_number, parse_constant=_no_number)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"it is not valid JSON: {error}") from None
    except RecursionError:
        raise UnreadableError(f"it is nested more than {DEEPEST} deep") from None
    if is_too_deep(data):
        raise UnreadableError(f"it is nested more than {DEEPEST} deep")
    return data


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A person reads the first of two values, and a parser keeps the last."""
    found = dict(pairs)
    if len(found) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise UnreadableError(f"the key {quoted(key)} is given twice")
    return found


def is_too_deep(data: object) -> bool:
    level = [data]
    for _ in range(DEEPEST):
        nested = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [inner for items in nested for inner in items]
    return bool(level)


def _whole_number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise UnreadableError(f"a number has more than {MOST_DIGITS} digits")
    return int(digits)


def _no_number(word: str) -> NoReturn:
    raise UnreadableError(f"it is not valid JSON: {word} is not a number")
