"""Tells a slip of the keys from another word, which may be a role that we lack."""

import re

from rapidfuzz.distance import OSA

_VOWELS = "aeiouy"
_SOUND_ALIKE = ({"c", "k"}, {"c", "s"}, {"s", "z"}, {"g", "j"})
_SHORTEST, _SHORT, _LONG = 5, 7, 10
_OTHER_WORDS = {
    *("courtier", "farmer", "haunter", "heated", "hinder", "lever", "liver", "lockout", "masonic", "neural"),
    *("persona", "tracer", "tractor", "tricker", "trucker", "watch", "witcher", "leaver"),
}
"""A dictionary's words and other games' roles that would pass for a name of ours."""


def is_other_word(typed: str) -> bool:
    return typed.lower().removesuffix("s") in _OTHER_WORDS


def is_slip_for(typed: str, name: str) -> bool:
    """Both are run together, in lower case. Other words lie closer to a short name, so less may differ."""
    if typed[:1] != name[0] or min(len(typed), len(name)) < _SHORTEST:
        return False
    distance = OSA.distance(typed, name, score_cutoff=2)
    if distance == 2:
        is_doubled_wrongly = _undoubled(typed) == _undoubled(name)
        return is_doubled_wrongly or (len(name) >= _LONG - 1 and _skeleton(typed) == _skeleton(name))
    if distance != 1:
        return False
    if _skeleton(typed) == _skeleton(name) or sorted(typed) == sorted(name):
        return True
    if len(typed) != len(name):
        # Without its last letter, or with one more, a short name is often another word.
        return len(name) > _SHORT or (len(name) > _SHORTEST and typed[-1] == name[-1])
    letters = next({one, other} for one, other in zip(typed, name, strict=True) if one != other)
    if letters in _SOUND_ALIKE:
        return True
    # One consonant for another makes Defective of Detective, and a new ending Informer of Informed.
    has_vowel = not letters.isdisjoint(_VOWELS)
    return typed[-1] == name[-1] and len(name) > _SHORT and (has_vowel or len(name) >= _LONG)


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _skeleton(word: str) -> str:
    return _undoubled(re.sub(f"[{_VOWELS}]", "a", word))
