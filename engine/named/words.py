"""Cuts the text of one role into the catalogue's names, whatever its case, spaces, hyphens and spelling."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

from rapidfuzz.distance import OSA

from engine.files.words import nearest, quotable
from engine.named.catalogue import catalogue
from engine.reading.naming.spelling import fold

NUMBERS = {
    word: number
    for number, word in enumerate(
        (
            *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
            *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
        ),
        1,
    )
}
_NUMBER = rf"([1-9]\d?(?!\d)|{'|'.join(sorted(NUMBERS, key=len, reverse=True))})"
_NUMBERED = (
    ("x-shot", re.compile(rf"(?:{_NUMBER}|single)x?shot")),
    ("x-shot", re.compile(rf"{_NUMBER}shots")),
    ("night-x", re.compile(rf"n(?:ight)?{_NUMBER}")),
)
_THIRD_PARTY = ("Third Party", "3rd Party", "3P", "Neutral", "Independent", "Self-Aligned")
_FILLERS = ("Vanilla", "Aligned")
_LONGEST_NAME = 5
"""In words."""
_LONGEST_SPELLING = 24


class RoleError(ValueError):
    """The text is no role that can be played. The message names the cause."""


@dataclass(frozen=True, slots=True)
class Word:
    kind: Literal["side", "modifier", "role", "third-party", "filler"]
    key: str = ""
    number: int = 0

    @property
    def name(self) -> str:
        """Its main name."""
        if self.kind == "modifier":
            return catalogue().modifiers[self.key].name.replace("X", str(self.number))
        return catalogue().sides[self.key].name if self.kind == "side" else catalogue().roles[self.key].name


@dataclass(frozen=True, slots=True)
class Slip:
    typed: str
    understood: str


def read_words(text: str) -> tuple[list[Word], list[Slip]]:
    """Raises `RoleError` for an unknown word. A slip that is near one name only is understood, and reported."""
    typed = re.findall(r"[^\W_]+", "".join(char for char in text if char.isprintable() or char.isspace()))
    if (words := _cut(_run_together(typed))) is not None:
        return list(words), []
    pieces = _best_pieces(tuple(typed))
    for is_unknown, run in groupby(pieces, lambda piece: piece[1] is None):
        if is_unknown:
            unknown = " ".join(written for written, _ in run)
            raise RoleError(
                f"'{quotable(unknown)}' is no role, side or modifier that I know{nearest(unknown, names())}"
            )
    # Each piece is read alone, since a mended name could run into its neighbour and make another.
    mended = [word for _, meant in pieces for word in _cut(_run_together([meant or ""])) or ()]
    return mended, [Slip(written, meant) for written, meant in pieces if meant and meant != written]


@cache
def names() -> dict[str, tuple[Word, ...]]:
    """Every name without a number in it, as the catalogue spells it."""
    known = catalogue()
    found: dict[str, tuple[Word, ...]] = {name: (Word("third-party"),) for name in _THIRD_PARTY}
    found |= {name: (Word("filler"),) for name in _FILLERS}
    found |= {name: (Word("side", key),) for key, it in known.sides.items() for name in (it.name, *it.also)}
    found |= {name: (Word("role", key),) for key, it in known.roles.items() for name in (it.name, *it.also)}
    plain_modifiers = ((key, it) for key, it in known.modifiers.items() if key not in dict(_NUMBERED))
    found |= {name: (Word("modifier", key),) for key, it in plain_modifiers for name in (it.name, *it.also)}
    return found | {short: tuple(found[name][0] for name in full.split()) for short, full in known.short_for.items()}


@cache
def _spellings() -> dict[str, str]:
    """Each name run together, with its plural."""
    singular = {_run_together(re.split("[ -]", name)): name for name in names()}
    endings = {key: "es" if key.endswith(("ch", "s")) else "s" for key in singular}
    return {key + endings[key]: name for key, name in singular.items()} | {"desperadoes": "Desperado"} | singular


def _run_together(typed: list[str]) -> str:
    """In American spelling. Only two numbers stay apart, as in "Night 1 2-shot Cop"."""
    text = re.sub(r"(?<!\d) | (?!\d)|-", "", fold(" ".join(typed)))
    return text.replace("bour", "bor").replace("iser", "izer")


@lru_cache(maxsize=4096)
def _cut(text: str) -> tuple[Word, ...] | None:
    """The longest name comes first, unless what is left after it cannot be read."""
    if not (text := text.lstrip()):
        return ()
    for length, words in sorted(_openings(text), key=lambda opening: -opening[0]):
        if (rest := _cut(text[length:])) is not None:
            return words + rest
    return None


def _openings(text: str) -> Iterator[tuple[int, tuple[Word, ...]]]:
    for length in range(1, min(len(text), _LONGEST_SPELLING) + 1):
        if name := _spellings().get(text[:length]):
            yield length, names()[name]
    for key, pattern in _NUMBERED:
        if match := pattern.match(text):
            number = match[1] or "1"
            yield match.end(), (Word("modifier", key, NUMBERS.get(number) or int(number)),)


@lru_cache(maxsize=1024)
def _best_pieces(typed: tuple[str, ...]) -> tuple[tuple[str, str | None], ...]:
    """Runs of words, each with what it means or None. It leaves the fewest unknown, and then mends the fewest."""
    if not typed:
        return ()
    ways: list[tuple[tuple[str, str | None], ...]] = []
    for end in range(min(len(typed), _LONGEST_NAME), 0, -1):
        written, together = " ".join(typed[:end]), _run_together(list(typed[:end]))
        meant = written if _cut(together) is not None else _near_name(together)
        if meant or end == 1:
            ways.append(((written, meant), *_best_pieces(typed[end:])))
    return min(ways, key=lambda way: (sum(m is None for _, m in way), sum(w != m for w, m in way)))


def _near_name(typed: str) -> str | None:
    near = {names()[name]: name for spelling, name in _spellings().items() if _is_slip_for(typed, spelling)}
    return next(iter(near.values())) if len(near) == 1 else None


def _is_slip_for(typed: str, name: str) -> bool:
    """Short words lie close together, as Farmer does to Framer, so only a vowel or a doubled letter may differ."""
    if typed[:1] != name[0] or min(len(typed), len(name)) < 5:
        return False
    distance = OSA.distance(typed, name, score_cutoff=2)
    if len(name) > 7:
        return distance <= 1 + (len(name) > 10 and typed[-2:] == name[-2:])
    return distance == 1 and (_skeleton(typed) == _skeleton(name) or (len(name) == 7 and sorted(typed) == sorted(name)))


def _skeleton(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", re.sub("[aeiouy]", "a", word))
