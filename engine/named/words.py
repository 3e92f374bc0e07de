"""Cuts the text of one role into the catalogue's names, whatever its case, spaces, hyphens and spelling."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

from engine.files.words import nearest, quotable
from engine.named.catalogue import catalogue
from engine.named.slips import is_other_word, is_slip_for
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
THIRD_PARTY = ("Third Party", "3rd Party", "3P", "Neutral", "Independent", "Self-Aligned")
_FILLERS = ("Vanilla", "Aligned")
_LONGEST_NAME = 5
"""In words."""
_LONGEST_SPELLING = 24
_MOST_WORDS = 60
_ALTERNATE_DAYS = re.compile(r"\b(?:odd|even)[\W_]*days?", re.IGNORECASE)
"""It would pass for Odd-Night and Day."""


class RoleError(ValueError):
    """The text is no role that can be played. The message names the cause."""


class UnknownWordError(RoleError):
    """It may be a role all the same, which a host could run by hand."""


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
    if days := _ALTERNATE_DAYS.search(text):
        raise _unknown(days[0])
    if other := next(filter(is_other_word, typed), None):
        raise _unknown(other)
    if (words := _cut(_run_together(typed))) is not None:
        return list(words), []
    if len(typed) > _MOST_WORDS:
        raise RoleError(f"a role may have {_MOST_WORDS} words at most")
    pieces = _best_pieces(tuple(typed))
    for is_unknown, run in groupby(pieces, lambda piece: piece[1] is None):
        if is_unknown:
            raise _unknown(" ".join(written for written, _ in run))
    # Each piece is read alone, since a mended name could run into its neighbour and make another.
    mended = [word for _, meant in pieces for word in _cut(_run_together([meant or ""])) or ()]
    return mended, [Slip(written, meant) for written, meant in pieces if meant and meant != written]


def _unknown(word: str) -> RoleError:
    return UnknownWordError(f"'{quotable(word)}' is no role, side or modifier that I know{nearest(word, names())}")


@cache
def names() -> dict[str, tuple[Word, ...]]:
    """Every name without a number in it, as the catalogue spells it."""
    known = catalogue()
    found: dict[str, tuple[Word, ...]] = {name: (Word("third-party"),) for name in THIRD_PARTY}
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


@lru_cache(maxsize=64)
def _spelt_with(initial: str) -> list[tuple[str, str]]:
    spellings = ((_run_together(name.split()), name) for name in reversed(names()))
    return [(spelling, name) for spelling, name in spellings if spelling[0] == initial]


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
    forms, spellings = {typed, typed.removesuffix("s")}, _spelt_with(typed[:1])
    near = {names()[name]: name for spelling, name in spellings if any(is_slip_for(form, spelling) for form in forms)}
    return next(iter(near.values())) if len(near) == 1 else None
