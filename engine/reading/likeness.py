"""How well typed text fits one name, from 0 to 100."""

import re
from functools import lru_cache
from itertools import accumulate

from rapidfuzz.distance import OSA, LCSseq, Prefix

from engine.reading.spelling import Spelling, is_wide

SURE_ENOUGH = 60
"""A weaker fit is only ever offered as a question."""
WORTH_OFFERING = 35

_LEAST_SIMILARITY = 0.4
_JOINING_WORDS = frozenset({"a", "an", "the", "of", "and", "mr", "mrs", "ms", "dr"})
_VOWELS = str.maketrans("", "", "aeiouy")
_SAME_SHAPES = str.maketrans("1i0", "llo")
_REPEAT = re.compile(r"(\D\D??)\1+")


def likeness(typed: Spelling, name: Spelling, *, in_capitals: bool) -> float:
    if not typed.key or not name.key:
        return 0
    return max(
        _as_part(typed.key, name),
        _as_initials(typed.key, name, in_capitals),
        _as_words(typed, name),
        _as_misspelling(typed.key, name),
        _as_nickname(typed.key, name),
    )


def could_fit(typed: str, name: str) -> bool:
    """A quick test on two keys, which no name that is worth offering fails."""
    if not typed or not name:
        return False
    if typed[0] == name[0] or LCSseq.similarity(typed, name) / len(typed) >= _LEAST_SIMILARITY:
        return True
    if len(typed) == len(name) and (_shapes(typed) == _shapes(name) or set(typed).issuperset(name)):
        return True
    consonants = _consonants(typed)
    return all(char in name for char in (consonants if len(consonants) > 3 else typed))


@lru_cache(maxsize=4096)
def _weight(text: str) -> int:
    """Length in letters' worth of evidence."""
    return len(text) if text.isascii() else sum(2 if is_wide(char) else 1 for char in text)


def _word_starts(name: Spelling) -> list[int]:
    return [0, *accumulate(map(len, name.words))][:-1]


def _as_part(typed: str, name: Spelling) -> float:
    if typed not in name.key:
        return 0
    weight = _weight(typed)
    starts = _word_starts(name)
    ends = {*starts, len(name.key)}
    places = [start for start in starts if name.key.startswith(typed, start)]
    if typed.isdigit() and weight < 3:
        return 50 if places else 0
    if weight == 1:
        return SURE_ENOUGH if 0 in places else 55 if places else 0
    if any(start + len(typed) in ends for start in places):
        return 90
    if 0 in places:
        return 88 if weight > 2 else 75
    if places:
        return 80 if weight > 2 else 55
    if weight > 3:
        return 76 if name.key.rstrip("0123456789").endswith(typed) else 66
    return 50 if weight == 3 else 0


def _as_initials(typed: str, name: Spelling, in_capitals: bool) -> float:
    if not 2 <= len(typed) <= 8:
        return 0
    initials, *other_initials = _initials(name.words)
    if typed == initials or typed in other_initials:
        return 90
    if initials.startswith(typed) or (len(typed) > 2 and typed[0] == name.key[0] and sorted(typed) == sorted(initials)):
        return 66
    # A name such as "redbarn" does not show where its words start, so "RB" can only be checked for order.
    if typed[0] != name.key[0]:
        return 0
    looks_abbreviated = in_capitals or (typed.isascii() and typed == typed.translate(_VOWELS))
    if looks_abbreviated and LCSseq.similarity(typed, name.key) == len(typed):
        return 66 if len(initials) > 1 and LCSseq.similarity(typed, initials) == len(initials) else 62
    return 0


@lru_cache(maxsize=4096)
def _initials(words: tuple[str, ...]) -> tuple[str, str, str]:
    """Without the numbers, with them, and without the joining words."""
    lettered = [word for word in words if not word.isdigit()]
    return (
        "".join(word[0] for word in lettered),
        "".join(word if word.isdigit() else word[0] for word in words),
        "".join(word[0] for word in lettered if word not in _JOINING_WORDS),
    )


def _as_words(typed: Spelling, name: Spelling) -> float:
    """Words shortened, left out or out of order: "king heron" for BlueHeronKing."""
    if len(typed.key) == len(name.key) and all(word in typed.key for word in name.words):
        return 82
    if not 2 <= len(typed.words) <= len(name.words):
        return 0
    unused = list(name.words)
    for word in typed.words:
        fit = next((whole for whole in unused if whole.startswith(word)), None)
        if fit is None:
            return 0
        unused.remove(fit)
    return 82 if _weight(typed.key) > 3 else 55


def _as_misspelling(typed: str, name: Spelling) -> float:
    wholes, parts, tails = _pieces(name)
    best = _closest(typed, wholes)
    if len(typed) > 2 and _shapes(typed) == _shapes(name.key):
        best = max(best, 82)
    if len(_consonants(typed)) > 3 and _consonants(typed) == _consonants(name.key):
        best = max(best, 70)
    if _weight(typed) > 3:
        # A misspelt part says less than a misspelt whole.
        best = max(best, _closest(typed, parts.union([tail[: len(typed)] for tail in tails])) - 8)
    return best


@lru_cache(maxsize=4096)
def _pieces(name: Spelling) -> tuple[frozenset[str], frozenset[str], list[str]]:
    """The name with and without its numbers; its words and tails; and the tails alone, one from each word on."""
    wholes = frozenset({name.key, "".join(word for word in name.words if not word.isdigit())})
    tails = [name.key[start:] for start in _word_starts(name)]
    return wholes, frozenset({*name.words, *tails}), tails


def _as_nickname(typed: str, name: Spelling) -> float:
    """The start of a name, drawn out or given a new ending: "Marloooo", "Marlowesaurus"."""
    shrunk = _without_repeats(typed)
    if len(shrunk) > 2 and len(typed) - len(shrunk) > 1 and _without_repeats(name.key).startswith(shrunk):
        return 76
    shared = Prefix.similarity(typed, name.key)
    return 64 if shared > 5 or shared == len(name.key) > 4 else 45 if shared > 2 else 0


def _closest(typed: str, pieces: frozenset[str]) -> float:
    best = 0.0
    for piece in pieces:
        if (similarity := OSA.normalized_similarity(typed, piece)) >= _LEAST_SIMILARITY:
            best = max(best, _closeness(typed, piece, similarity))
    return best


def _closeness(typed: str, right: str, similarity: float) -> float:
    if typed[0] == right[0] and min(len(typed), len(right)) > 2 and _without_repeats(typed) == _without_repeats(right):
        return 82
    if len(typed) == 3 and typed[0] == right[0] and sorted(typed) == sorted(right):
        return 70
    # People seldom miss the first letter, and a name that differs there is usually another name.
    return 86 * similarity - (0 if typed[0] == right[0] else 8) + (4 if len(typed) > 3 else 0)


@lru_cache(maxsize=4096)
def _shapes(text: str) -> str:
    return text.translate(_SAME_SHAPES)


@lru_cache(maxsize=4096)
def _consonants(text: str) -> str:
    return _without_repeats(text.translate(_VOWELS))


@lru_cache(maxsize=4096)
def _without_repeats(text: str) -> str:
    return _REPEAT.sub(r"\1", text)
