"""Compares the keys and keywords of a file without case, accents or a choice of separator."""

from collections.abc import Iterable

from rapidfuzz.distance import OSA, Indel

from engine.reading.naming.spelling import fold

_LONGEST_QUOTE = 60
_LONG = 7
"""From this length, a word is still known with two slips in it, or with a wrong first letter."""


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
    near = [other for other in known if _is_part(key, other) or _is_slip(key, as_key(other))]
    best = max(near, key=lambda other: _likeness(key, as_key(other)), default=None)
    return "" if best is None else f". The nearest is '{best}'."


def quotable(word: object) -> str:
    """The word cut short, and without characters that a terminal would obey."""
    text = str(word)
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE])
    return shown + "…" * (len(text) > _LONGEST_QUOTE)


def _is_part(key: str, other: str) -> bool:
    """The start of a name, or of any word in a file's key. A later word of a name, as "Killer" is, means less."""
    whole = as_key(other)
    return len(key) > 2 and any(word.startswith(key) for word in (whole, *whole.split("-") * other.islower()))


def _is_slip(key: str, other: str) -> bool:
    """Whether someone who meant `other` could have typed this. A mere rhyme is another word."""
    distance, shorter = OSA.distance(key, other, score_cutoff=2), min(len(key), len(other))
    has_same_letters = sorted(key) == sorted(other)
    if distance < 2:
        is_known = key[:1] == other[:1] or has_same_letters or key == other[1:] or shorter >= _LONG
        return distance == 0 or (is_known and max(len(key), len(other)) > 2)
    if distance > 2 or shorter < _LONG or key[0] != other[0]:
        return False
    # Two letters for two others make Godmother of Godfather, unless both are vowels.
    return has_same_letters or Indel.distance(key, other) < 4 or _consonants(key) == _consonants(other)


def _consonants(word: str) -> str:
    return "".join(letter for letter in word if letter not in "aeiouy")


def _likeness(key: str, other: str) -> float:
    shortened = len(key) > 2 and other.startswith(key)
    return OSA.normalized_similarity(key, other) + 0.3 * shortened
