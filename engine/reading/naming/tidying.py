"""Makes a display name plain: one name, on one line, with nothing that could fake the bot's lists or vote counts."""

import re
import unicodedata
from functools import lru_cache

from engine.reading.naming.lookalikes import FANCY_LETTERS, in_latin, look_alike, prototype
from engine.reading.naming.spelling import is_accent, is_invisible

_MOST_MARKS_ON_A_LETTER = 3
# What the bot puts beside a name to say that it voted, hammered, died, was confirmed or is here.
_SIGNS = frozenset("🗳↩🔨⚰📣🛠✅→")
# What the bot puts between two names.
_LINKS = ("and", "or", "votes", "unvotes", "replaces")
_AMPERSAND = re.compile(r"(?<=\S) ?& ?(?=\S)")
# As in "Ann (2): Bo" and "Ann votes Bo (entered by a host) · 2 of 5". Each group is taken out.
_LINE_PARTS = re.compile(
    r"(?<![^ ])(\() ?\d\d? ?(\))|(\(?entered by a host\)?)|(:+)(?= |$)|(?<![^ ])(·+)(?= |$)", re.IGNORECASE
)


@lru_cache(maxsize=4096)
def tidy(wish: str, longest: int) -> str:
    name = _undecorated(wish)[:longest]
    # Taking one thing out can bring two others together.
    while (plainer := _as_one_name(name)[:longest]) != name:
        name = plainer
    return name


def _undecorated(wish: str) -> str:
    visible = "".join(char for char in wish.translate(FANCY_LETTERS) if char.isspace() or not is_invisible(char))
    kept: list[str] = []
    letter, marks = " ", 0
    # Real accents have been composed into their letters by now, so the loose ones are decoration.
    for char in unicodedata.normalize("NFKC", visible):
        if unicodedata.category(char)[0] != "M":
            letter, marks = char, 0
        else:
            marks += 1
            if is_accent(char) or marks > _MOST_MARKS_ON_A_LETTER or letter.isascii() or not letter.isalpha():
                continue
        kept.append(char)
    # Normalization splits this Thai vowel in two, which is not how it is typed.
    name = unicodedata.normalize("NFC", "".join(kept)).replace("\u0e4d\u0e32", "\u0e33")
    return " ".join(name.split())


def _as_one_name(name: str) -> str:
    chars = [" " if char in _SIGNS or _is_comma(char) else char for char in _undecorated(name)]
    for part in _LINE_PARTS.finditer("".join(map(_punctuation, chars))):
        for start, end in map(part.span, range(1, _LINE_PARTS.groups + 1)):
            chars[start:end] = " " * (end - start)
    words = [in_latin(word) for word in "".join(chars).split()]
    for place in range(1, len(words) - 1):
        if any(look_alike(words[place], link) for link in _LINKS):
            words[place - 1 : place + 2] = ["-".join(words[place - 1 : place + 2])]
            break
    return _AMPERSAND.sub("&", " ".join(words))


def _is_comma(char: str) -> bool:
    is_named_so = re.search(r"\b(COMMA|SEMICOLON)\b", unicodedata.name(char, "")) is not None
    return prototype(char) == "," or (is_named_so and unicodedata.category(char) == "Po")


def _punctuation(char: str) -> str:
    """The bracket, colon or dot that a character passes for. A mark, such as Hindi's visarga, is part of its word."""
    twin = prototype(char)
    return twin if twin in ("(", ")", ":", "·") and unicodedata.category(char)[0] != "M" else char
