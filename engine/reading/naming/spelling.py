"""The plain forms in which names are compared."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import filterfalse, pairwise

# Letters whose accent Unicode does not split off, and the apostrophe that phones put in.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)
# Combining classes that spell rather than decorate: vowel signs, kana voicing, viramas, and Thai and Lao marks.
_SPELLING_MARKS = frozenset({0, 7, 8, 9, 84, 91, 103, 107, 118, 122, 129, 130, 132})
# Blanks that Unicode files as letters, marks or symbols.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u2800\u3164\uffa0\ufffc\U0001d159")
_MARKS = frozenset({"Mn", "Mc", "Me"})
_UNPRINTED = frozenset({"Cc", "Cf", "Co", "Cs"})
_DECOMPOSE = partial(unicodedata.normalize, "NFKD")


@dataclass(frozen=True, slots=True)
class Spelling:
    """A name cut into folded words: "Blue_Heron99" is blue, heron, 99."""

    words: tuple[str, ...]
    key: str
    """The words run together."""


def is_invisible(char: str) -> bool:
    is_variation_selector = "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"
    return is_variation_selector or char in _BLANKS or unicodedata.category(char) in _UNPRINTED


def is_accent(char: str) -> bool:
    return unicodedata.combining(char) not in _SPELLING_MARKS or unicodedata.category(char) == "Me"


def is_wide(char: str) -> bool:
    """Whether one such character is a syllable or a word, as in Chinese, Japanese and Korean."""
    return unicodedata.east_asian_width(char) == "W"


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The text without case, accents, fonts, invisible characters or extra spaces."""
    return " ".join(_lower(_unaccented(text)).split())


@lru_cache(maxsize=4096)
def key_of(text: str) -> str:
    """`spell(text).key`, without the work of finding the words."""
    return _lower("".join(_chunks(text)))


@lru_cache(maxsize=4096)
def spell(text: str) -> Spelling:
    words: list[str] = []
    for chunk in _chunks(text):
        starts = [0, *(index for index in range(1, len(chunk)) if _starts_word(chunk, index))]
        words += (_lower(chunk[start:end]) for start, end in pairwise([*starts, len(chunk)]))
    return Spelling(tuple(words), "".join(words))


def _lower(text: str) -> str:
    return text.casefold().translate(_PLAIN_LETTERS)


def _chunks(text: str) -> list[str]:
    """The runs of letters, digits and marks."""
    plain = unicodedata.normalize("NFC", _unaccented(text).replace("'", "").replace("’", ""))
    return "".join([char if char.isalnum() or unicodedata.category(char) in _MARKS else " " for char in plain]).split()


@lru_cache(maxsize=4096)
def _unaccented(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    # One character at a time, because normalizing a long run of marks is quadratic.
    parts = "".join(map(_DECOMPOSE, text))
    return unicodedata.normalize("NFC", "".join(filterfalse(_is_decoration, parts)))


@lru_cache(maxsize=4096)
def _is_decoration(char: str) -> bool:
    return not char.isspace() and (is_accent(char) or is_invisible(char))


def _starts_word(chunk: str, index: int) -> bool:
    before, char, after = chunk[index - 1], chunk[index], chunk[index + 1 : index + 2]
    if before.isdigit() != char.isdigit() or (char.isalpha() and is_wide(before) != is_wide(char)):
        return True
    return char.isupper() and (before.islower() or after.islower())
