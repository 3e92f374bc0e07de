"""Compares the keys and keywords of a file without case, accents or a choice of separator."""

from collections.abc import Iterable

from rapidfuzz.distance import OSA

from engine.reading.naming.spelling import fold

_LONGEST_QUOTE = 60
_NEAR = 0.65
"""About one letter in three may differ."""


def as_key(word: str) -> str:
    """The word spelt as a key: `role-cop` for "Rôle Cop" or "ROLE_COP"."""
    return "-".join(fold(word).replace("_", " ").split())


def same_word(word: str, known: Iterable[str]) -> str | None:
    """The one known word that this is a way of writing."""
    words = list(known)
    if word in words:
        return word
    key = as_key(word)
    matches = [other for other in words if as_key(other) == key]
    return matches[0] if len(matches) == 1 else None


def nearest(word: str, known: Iterable[str]) -> str:
    """A hint that names the nearest known word, to append to a message about an unknown one. Empty if none is near."""
    key = as_key(word[:_LONGEST_QUOTE])
    near = [other for other in known if _is_near(key, as_key(other))]
    best = max(near, key=lambda other: _likeness(key, as_key(other)), default=None)
    return "" if best is None else f". The nearest is '{best}'."


def quotable(word: object) -> str:
    """The word cut short, and without characters that a terminal would obey."""
    text = str(word)
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE])
    return shown + "…" * (len(text) > _LONGEST_QUOTE)


def _is_near(key: str, other: str) -> bool:
    is_part = len(key) > 2 and any(word.startswith(key) for word in (other, *other.split("-")))
    return is_part or OSA.normalized_similarity(key, other) >= _NEAR


def _likeness(key: str, other: str) -> float:
    shortened = len(key) > 2 and other.startswith(key)
    return OSA.normalized_similarity(key, other) + 0.3 * shortened
