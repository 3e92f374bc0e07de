"""Reads a list of roles as hosts type one: a role a line or between semicolons, with counts, bullets and headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from engine.files.faults import MOST_SHOWN
from engine.files.plain_text import one_line
from engine.files.words import quotable
from engine.named.abilities import abilities_of
from engine.named.catalogue import catalogue
from engine.named.phrase import LONGEST_ROLE, Phrase, held, read_phrase
from engine.named.words import NUMBERS, RoleError, Slip, read_words

FEWEST_SEATS, MOST_SEATS = 3, 25
LONGEST_LIST = 10_000
LONGEST_FACT = 100

_BULLET = re.compile(r"(?:[\s*_`>•◦·‣▪●○+\-–—]|#?\d{1,2}[.)](?!\d)|\(\d{1,2}\)|#\d{1,2}\b)*")
_NUMBER = rf"\d{{1,4}}|{'|'.join(NUMBERS)}"
# The number of "2 Shot Vigilante" and of "3rd Party" is no count.
_COUNT_FIRST = re.compile(
    rf"(?:[x×] ?(?=\d))?(?P<count>{_NUMBER}|an?)(?: ?[x×*](?![a-z])|(?=[\s:])|(?<=\d)x(?=[a-z]))"
    r"(?![\s\-–]*shot)[\s:\-–—]*",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(
    r"(?:[\s(\[]+[x×*] ?(\d{1,4})|[(\[](\d{1,4}) ?[x×]?|\s(\d{1,4}) ?[x×]|: ?(\d{1,4}))[)\]]?$", re.IGNORECASE
)
_HEADING = re.compile(r"(?P<side>[^:(\d]+?) *(?:\(\d+\))?[*_]*:[*_]*")
_FACT = re.compile(r"(?P<role>.*\binformed\b[^:]*):(?P<fact>.+)", re.IGNORECASE)
_COMMA = re.compile(r",(?![^(\[{]*[)\]}])")
_SEMICOLON = re.compile(r"[;；](?![^(\[{;]*[)\]}])")
_PLURAL = re.compile(r"(?:(?<!trade)(?<!succubu)(?<!s)s|men|osi|children|people)\W*$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Listed:
    count: int
    phrase: Phrase
    knows: str = ""
    """An Informed role's fact."""


@dataclass(frozen=True, slots=True)
class RoleList:
    roles: tuple[Listed, ...]
    slips: tuple[Slip, ...]

    @property
    def players(self) -> int:
        return sum(listed.count for listed in self.roles)


def read_list(text: str) -> RoleList:
    """Raises `RoleError` with a line for each entry that cannot be read. The same role is counted together."""
    if len(text) > LONGEST_LIST:
        raise RoleError(f"a list of roles may have {LONGEST_LIST:,} characters, and this has {len(text):,}")
    entries = _without_numbering(list(_entries(text)))
    if len(entries) > 2 * MOST_SEATS:
        raise RoleError(f"the list has {len(entries):,} lines, and a game has {MOST_SEATS} players at most")
    counts: dict[tuple[Phrase, str], int] = {}
    slips, faults, heading = list[Slip](), [], ""
    for entry in entries:
        if side := _heading(entry):
            heading = side
            continue
        try:
            listed = _read_entry(entry, heading)
        except RoleError as error:
            faults.append(f"{quotable(entry)}: {error}")
        else:
            counts[listed.phrase, listed.knows] = counts.get((listed.phrase, listed.knows), 0) + listed.count
            slips += listed.phrase.slips
    if faults := list(dict.fromkeys(faults)):
        more = [f"and {len(faults) - MOST_SHOWN} more"] if len(faults) > MOST_SHOWN else []
        raise RoleError("\n".join(faults[:MOST_SHOWN] + more))
    found = RoleList(tuple(Listed(count, *role) for role, count in counts.items()), tuple(dict.fromkeys(slips)))
    if not FEWEST_SEATS <= found.players <= MOST_SEATS:
        raise RoleError(f"a game has {FEWEST_SEATS} to {MOST_SEATS} players, and this list has {found.players}")
    return found


def _entries(text: str) -> Iterator[str]:
    lines = [line.strip() for line in text.replace("```", "\n").splitlines()]
    pieces = [piece for line in lines if not re.match(r"#+(?!\d)|//", line) for piece in _SEMICOLON.split(line)]
    pieces = [piece for piece in pieces if any(char.isalnum() for char in piece)]
    # Commas divide only a list that has nothing else between its roles.
    for piece in _COMMA.split(pieces[0]) if len(pieces) == 1 else pieces:
        bare = one_line(piece)
        bare = bare[bullet.end() :] if (bullet := _BULLET.match(bare)) else bare
        if bare := re.sub(r"^and ", "", bare.rstrip(" .,*_`")):
            yield bare


def _without_numbering(entries: list[str]) -> list[str]:
    """Numbers that run 1, 2, 3 down the list, with no full stop after them, may be counts or may be numbering."""
    numbers = [_COUNT_FIRST.match(entry) or re.match(r"(?P<count>\d+) ", entry) for entry in entries]
    is_in_order = [number and number["count"] for number in numbers] == [str(n + 1) for n in range(len(entries))]
    if not is_in_order or len(entries) < 4 or any(_PLURAL.search(entry) for entry in entries):
        return entries
    if sum(range(len(entries) + 1)) <= MOST_SEATS:
        raise RoleError("I cannot tell whether 1, 2, 3 number the lines or count the roles. Write '2.' or '2x'")
    return [entry[number.end() :] for entry, number in zip(entries, numbers, strict=True) if number]


def _heading(entry: str) -> str | None:
    """The side of a line such as "Mafia:", which holds for the roles under it."""
    match = _HEADING.fullmatch(entry) if len(entry) < LONGEST_ROLE else None
    try:
        words, _ = read_words(match["side"]) if match else ([], [])
    except RoleError:
        return None
    return match["side"] if match and [word.kind for word in words] in (["side"], ["third-party"]) else None


def _read_entry(entry: str, heading: str) -> Listed:
    knows = ""
    if len(entry) <= LONGEST_ROLE + LONGEST_FACT and (told := _FACT.fullmatch(entry)):
        entry, knows = told["role"].strip(), told["fact"].strip()
    if len(knows) > LONGEST_FACT:
        raise RoleError(f"what an Informed player knows may have {LONGEST_FACT} characters")
    count, role = _counted(entry)
    phrase = read_phrase(role)
    if heading:
        phrase = read_phrase(f"{role} ({heading})")
    if sum(_names_a_role(piece) for piece in _COMMA.split(role.partition(":")[0] if _has_jack(phrase) else role)) > 1:
        raise RoleError("if these are several players, put each on a line of its own. If one, leave out the comma")
    if count is None and _PLURAL.search(role):
        raise RoleError(f"say how many, as in '2 {quotable(role)}'")
    abilities_of(phrase)
    return Listed(count or 1, phrase, knows)


def _counted(entry: str) -> tuple[int | None, str]:
    first, last = _COUNT_FIRST.match(entry), _COUNT_LAST.search(entry[-20:])
    if first and last:
        raise RoleError("it has two counts")
    if first:
        written, entry = first["count"].lower(), entry[first.end() :]
    elif last:
        written, entry = next(filter(None, last.groups())), entry[: len(entry) - len(last[0])]
    else:
        return None, entry
    if (count := int(written) if written.isdecimal() else NUMBERS.get(written, 1)) == 0:
        raise RoleError("a count must be 1 or more")
    return count, entry


def _has_jack(phrase: Phrase) -> bool:
    return list(held(phrase.parts)) != list(phrase.parts)


def _names_a_role(text: str) -> bool:
    words, _ = read_words(text)
    return any(word.kind == "role" or (word.kind == "side" and catalogue().sides[word.key].alone) for word in words)
