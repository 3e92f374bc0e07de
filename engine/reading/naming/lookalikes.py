"""Which names look alike on screen, by Unicode's table of confusable characters."""

import unicodedata
from functools import cache, lru_cache

from engine.reading.naming.spelling import key_of

# Fonts that Unicode's own normalization leaves alone.
FANCY_LETTERS = {
    **str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ", "abcdefghijklmnopqrstuvwyz"),
    **{first + offset: ord("A") + offset for first in (0x1F150, 0x1F170) for offset in range(26)},
}
# I, l and | become a digit, which case folding leaves alone, so that "Ian" matches "lan" but not "Lan".
_SAME_GLYPH = str.maketrans("Il|0", "111o")

Looks = frozenset[tuple[str, str]]


@lru_cache(maxsize=4096)
def looks(name: str) -> Looks:
    """A name's keys for comparison. Two names that share one are typed alike, or look alike in the same case."""
    shapes = {"as it is": name, "lower": name.lower(), "upper": name.upper()}
    return frozenset({("typed", key_of(name)), *((case, shape(text)) for case, text in shapes.items())})


def look_alike(name: str, other: str) -> bool:
    return not looks(name).isdisjoint(looks(other))


def shape(text: str) -> str:
    """A key, like `key_of`, in which "Ian", "lan" and "1an" are one, as are "Bob" in Latin and in Cyrillic."""
    drawn = "".join(map(_glyph, text)).translate(FANCY_LETTERS).translate(_SAME_GLYPH)
    return key_of(drawn).replace("rn", "m").replace("vv", "w")


def in_latin(word: str) -> str:
    """A Latin word with a few lookalikes from another alphabet, as it would be typed. Any other is left alone."""
    if word.isascii() or not any(char.isascii() and char.isalpha() for char in word):
        return word
    twins = {char: prototype(char) for char in word if _is_cased(char) and "LATIN" not in unicodedata.name(char, "")}
    if not all(twin.isascii() and twin.isalpha() for twin in twins.values()):
        return word
    return "".join("I" if twins.get(char) == "l" and char.isupper() else twins.get(char, char) for char in word)


def prototype(char: str) -> str:
    """The commonest text that looks like this character. ASCII stands for itself, and needs no table."""
    return char if char.isascii() else _prototypes().get(char, char)


def _glyph(char: str) -> str:
    if _is_cased(char):
        twin = prototype(unicodedata.normalize("NFD", char)[0])
        return twin if key_of(twin) else char
    # The table spells some Arabic and Hebrew letters with dots and apostrophes, which a key would lose.
    return twin if (twin := prototype(char)).isalnum() or not char.isalnum() else char


def _is_cased(char: str) -> bool:
    return char.isupper() or char.islower()


@cache
def _prototypes() -> dict[str, str]:
    from confusable_homoglyphs.utils import load

    # It lists each pair both ways round, so a prototype is known by having the most twins.
    twins = {text: [twin["c"] for twin in found] for text, found in load("confusables.json").items()}

    def rank(text: str) -> tuple[int, bool, int, int]:
        return len(twins[text]), text.isascii(), len(text), -ord(text[0])

    # It also puts direction marks round right-to-left characters.
    return {text.strip("\u200e"): max(text, *twins[text], key=rank).strip("\u200e") for text in twins}
