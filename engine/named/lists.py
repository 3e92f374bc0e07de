"""Reads a list of roles as hosts type one: a role a line or between semicolons, with counts, bullets and headings."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from engine.files.faults import MOST_SHOWN
from engine.files.words import quotable
from engine.named.abilities import abilities_of
from engine.named.catalogue import catalogue
from engine.named.counts import MOST_SEATS, counted, require_singular, without_numbering
from engine.named.headings import heading_count, heading_side
from engine.named.layout import Entry, entries
from engine.named.phrase import LONGEST_ROLE, Phrase, read_phrase
from engine.named.words import THIRD_PARTY, RoleError, Slip, Word, read_words

FEWEST_SEATS = 3
LONGEST_LIST = 10_000
LONGEST_FACT = 100
_MOST_ENTRIES = 2 * MOST_SEATS
_ONE_A_LINE = "Put each role on a line of its own, or a semicolon after each."
_GOONS = re.compile(r"(?:\d+ ?x? ?)?goons?(?: ?x?\d+)?", re.IGNORECASE)
"""With no side of its own, it takes the line above for one."""
_HAS_COUNT = re.compile(r"(?<![(\d])\d++(?!rd|p\b)", re.IGNORECASE)
"""Outside brackets, where a heading would have it."""
_REPEAT = re.compile(r"\b(\w+)\W+\1\b", re.IGNORECASE)
_BRACKETED = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]|:.*")


@dataclass(frozen=True, slots=True)
class Seat:
    phrase: Phrase
    knows: str = ""
    """An Informed role's fact."""


@dataclass(frozen=True, slots=True)
class RoleList:
    seats: tuple[Seat, ...]
    """In the order typed, which pairs the Lovers."""
    slips: tuple[Slip, ...]


def read_list(text: str) -> RoleList:
    """Raises `RoleError` with a line for each entry that cannot be read."""
    if len(text) > LONGEST_LIST:
        raise RoleError(f"a list of roles may have {LONGEST_LIST:,} characters, and this has {len(text):,}")
    found = list(islice(entries(text), _MOST_ENTRIES + 1))
    if len(found) > _MOST_ENTRIES:
        raise RoleError(f"the list has over {_MOST_ENTRIES} lines, and a game has {MOST_SEATS} players at most")
    reader = _Reader()
    for heading, under in _sections(_unnumbered(_with_headings(found))):
        reader.read(heading, under)
    faults, seats = list(dict.fromkeys(reader.faults)), reader.seats
    if not faults and not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
        faults = [f"a game has {FEWEST_SEATS} to {MOST_SEATS} players, and this list has {len(seats)}"]
    if faults:
        more = [f"and {len(faults) - MOST_SHOWN} more"] * (len(faults) > MOST_SHOWN)
        # Discord turns the line breaks of a pasted option into spaces.
        raise RoleError("\n".join(faults[:MOST_SHOWN] + more + [_ONE_A_LINE] * (len(found) == 1)))
    return RoleList(tuple(seats), tuple(dict.fromkeys(slip for seat in seats for slip in seat.phrase.slips)))


def is_meant_as_list(text: str) -> bool:
    """Whether at least half of its lines are roles, which tells a list with faults from someone's notes."""
    found, roles = list(islice(entries(text[:LONGEST_LIST]), _MOST_ENTRIES)), 0
    for entry in found:
        with suppress(RoleError):
            roles += entry.is_heading or bool(read_phrase(counted(entry.text[: LONGEST_ROLE + 1])[1]))
    return 0 < len(found) <= 2 * roles


def _with_headings(found: list[Entry]) -> list[Entry]:
    """A side alone is a player, unless it stands over the next line, or the whole list goes side by side."""
    sides = [heading_side(entry.text) for entry in found]
    leads = [bool(side) and not following for side, following in pairwise([*sides, "the end"])]
    named = [side for side, entry in zip(sides, found, strict=True) if side and not _HAS_COUNT.search(entry.text)]
    is_by_sides = "Town" in named and leads[0] and 1 < len(named) == len(set(named)) == sum(leads)

    def is_heading(entry: Entry, following: Entry) -> bool:
        if entry.depth < following.depth:
            return True
        return not _HAS_COUNT.search(entry.text) and (is_by_sides or _GOONS.fullmatch(following.text) is not None)

    return [
        replace(entry, is_heading=True) if leads[at] and is_heading(entry, found[at + 1]) else entry
        for at, entry in enumerate(found)
    ]


def _unnumbered(found: list[Entry]) -> list[Entry]:
    texts = iter(without_numbering([entry.text[: LONGEST_ROLE + 1] for entry in found if not entry.is_heading]))
    return [entry if entry.is_heading else replace(entry, text=next(texts)) for entry in found]


def _sections(found: list[Entry]) -> Iterator[tuple[str, list[Entry]]]:
    heading, under = "", list[Entry]()
    for entry in found:
        if entry.is_heading:
            yield heading, under
            heading, under = entry.text, []
        else:
            under.append(entry)
    yield heading, under


class _Reader:
    def __init__(self) -> None:
        self.seats: list[Seat] = []
        self.faults: list[str] = []

    def read(self, heading: str, under: list[Entry]) -> None:
        side, stated = heading_side(heading), heading_count(heading)
        is_double_spaced = all(entry.after_gap for entry in under)
        has_ended, faults, members = False, len(self.faults), 0
        for place, entry in enumerate(under):
            has_ended |= entry.after_gap and place > 0 and not is_double_spaced
            try:
                count, phrase = _read_entry(entry, side, has_ended)
            except RoleError as error:
                self.faults.append(f"{quotable(entry.text)}: {error}")
            else:
                self.seats += [Seat(phrase, entry.knows)] * count
                members += count * (side in (catalogue().sides[phrase.side].name, THIRD_PARTY[0]))
        if heading and not under and stated != 0:
            self.faults.append(f"{quotable(heading)}: no role is under this heading")
        elif stated not in (None, members) and len(self.faults) == faults:
            self.faults.append(f"{quotable(heading)}: the roles under this heading add up to {members}")


def _read_entry(entry: Entry, side: str | None, has_ended: bool) -> tuple[int, Phrase]:
    if len(entry.text) > LONGEST_ROLE:
        raise RoleError(f"a role may have {LONGEST_ROLE} characters")
    if len(entry.knows) > LONGEST_FACT:
        raise RoleError(f"what an Informed player knows may have {LONGEST_FACT} characters")
    if "~~" in entry.text:
        raise RoleError("it is struck out, so take away either the line or the '~~'")
    count, role = counted(entry.text)
    phrase = _under_heading(role, side, has_ended) if side else read_phrase(role)
    if _is_several(role, phrase):
        raise RoleError("if these are several players, put each on a line of its own. If one, write it as one name")
    if count is None:
        require_singular(role)
    abilities_of(phrase)
    return count or 1, phrase


def _under_heading(role: str, side: str, has_ended: bool) -> Phrase:
    """After a blank line the heading may or may not still hold, so a role must then be the same either way."""
    try:
        alone = read_phrase(role)
    except RoleError:
        return read_phrase(f"{side} {role}")
    own = catalogue().sides[alone.side]
    if _names_a_side(role) and (has_ended or heading_side(own.name) is None):
        return alone
    if side != THIRD_PARTY[0] and own.name != side and _names_a_side(role):
        raise RoleError(f"it is under the heading '{side}', so give it a heading of its own")
    phrase = read_phrase(f"{side} {role}")
    if has_ended and phrase != alone:
        raise RoleError(f"I cannot tell whether the heading '{side}' still holds, so give its side")
    return phrase


def _words(text: str) -> list[Word]:
    try:
        return read_words(text)[0]
    except RoleError:
        # A comma or a bracket fell inside a name.
        return []


def _names_a_side(text: str) -> bool:
    return any(word.kind == "side" for word in _words(text))


def _is_several(role: str, phrase: Phrase) -> bool:
    """Whether it looks like "Cop, Doctor", or like "Town Cop Town Doctor" or "VT VT" with a line break lost."""
    has_jack = any(part.entry.form == "jack" for part in phrase.parts)
    outside = _BRACKETED.sub(" ", role)
    pieces = (outside if has_jack else role).split(",")
    if sum(any(map(_is_role, _words(piece))) for piece in pieces) > 1 or sum(map(_names_a_side, pieces)) > 1:
        return True
    words = [word for word in _words(outside) if word.kind in ("side", "role")]
    is_repeated = _REPEAT.search(outside) and len(set(words)) == 1 < len(words)
    return bool(is_repeated or re.search("side (role )+side role", " ".join(word.kind for word in words)))


def _is_role(word: Word) -> bool:
    if word.kind == "side":
        return heading_side(word.name) is None
    return word.kind == "role" and catalogue().roles[word.key].form != "whole-player"
