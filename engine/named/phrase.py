"""Reads one role, such as "Town 1-shot Bulletproof Cop", into a side and parts that each have their own modifiers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from engine.files.words import quotable
from engine.named.catalogue import RoleEntry, catalogue
from engine.named.signs import require_no_signs
from engine.named.words import RoleError, Slip, Word, read_words

LONGEST_ROLE = 300
MOST_PARTS = 12
VANILLA = "Vanilla"
_GOON = Word("role", "goon")
_BACKUP = Word("modifier", "backup")
_BRACKETS = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]|:([^()\[\]{}]*)$")
_BETWEEN_ITEMS = re.compile(r"[,;/+&|]|\band\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Part:
    """One role name within a role."""

    key: str
    modifiers: tuple[Word, ...] = ()
    items: tuple["Part", ...] = ()
    """What a Jack lists, or the role that an Enabler enables."""

    @property
    def entry(self) -> RoleEntry:
        return catalogue().roles[self.key]

    @property
    def name(self) -> str:
        listed = ", ".join(item.label for item in self.items)
        if self.entry.form == "enabler":
            return f"{listed} {self.entry.name}"
        return f"{self.entry.name} ({listed})" if listed else self.entry.name

    @property
    def label(self) -> str:
        return " ".join((*(word.name for word in self.modifiers), self.name))


@dataclass(frozen=True, slots=True)
class Phrase:
    side: str
    parts: tuple[Part, ...]
    names: tuple[str, ...]
    """The main name of each modifier and part, in the order typed. Goon is there only after modifiers of its own."""
    slips: tuple[Slip, ...] = field(default=(), compare=False)

    @property
    def reading(self) -> str:
        """What a Role Cop hears."""
        return " ".join(name for name in self.names if name != _GOON.name) or VANILLA

    @property
    def title(self) -> str:
        """The role as people write it."""
        side = catalogue().sides[self.side]
        if not self.names:
            return side.plain or side.name
        if side.alone and _GOON.name in self.names:
            return " ".join(side.name if name == _GOON.name else name for name in self.names)
        return self.line

    @property
    def line(self) -> str:
        """The role with its side first."""
        side, names = catalogue().sides[self.side], list(self.names)
        if not names:
            return f"{side.name} {VANILLA}" if side.wins == "last-standing" else side.plain or side.name
        if _GOON.name in names[:-1] and names[names.index(_GOON.name) + 1] == "Cop":
            # Those two would read back as a Goon Cop.
            names = [part.label for part in sorted(self.parts, key=lambda part: part.key == _GOON.key)]
        says_its_side = names[0].startswith(f"{side.name} ") and self.parts[0].entry.side == self.side
        return " ".join(names if says_its_side else [side.name, *names])


def held(parts: tuple[Part, ...]) -> Iterator[Part]:
    """The parts, with a Jack counted as a 1-shot of each role that it lists."""
    for part in parts:
        if part.entry.form != "jack":
            yield part
            continue
        for item in part.items:
            modifiers = (*part.modifiers, *item.modifiers)
            has_shots = any(word.key == "x-shot" for word in modifiers)
            yield replace(item, modifiers=modifiers if has_shots else (Word("modifier", "x-shot", 1), *modifiers))


@lru_cache(maxsize=4096)
def read_phrase(text: str) -> Phrase:
    """Raises `RoleError` with the cause."""
    if len(text) > LONGEST_ROLE:
        raise RoleError(f"a role may have {LONGEST_ROLE} characters, and this has {len(text):,}")
    require_no_signs(text)
    reader = _Reader()
    reader.read(text)
    if all(word.kind == "filler" for word in reader.words) and VANILLA.lower() not in text.lower():
        raise RoleError(f"'{quotable(text)}' names no role" if text.strip() else "no role is named")
    if len(list(held(tuple(reader.parts)))) > MOST_PARTS:
        raise RoleError(f"one player may have {MOST_PARTS} roles at most")
    side = _side(reader)
    reader.finish(side)
    return Phrase(side, tuple(reader.parts), tuple(reader.names), tuple(reader.slips))


class _Reader:
    def __init__(self) -> None:
        self.words: list[Word] = []
        self.parts: list[Part] = []
        self.names: list[str] = []
        self.slips: list[Slip] = []
        self._waiting: list[Word] = []
        """Modifiers whose role has yet to come."""

    def read(self, text: str) -> None:
        start = 0
        for brackets in _BRACKETS.finditer(text):
            self._read_words(text[start : brackets.start()])
            inside, start = brackets[1] or brackets[2] or "", brackets.end()
            if self.parts and self.parts[-1].entry.form == "jack" and not self.parts[-1].items:
                self._list_for_the_jack(inside)
            else:
                self._read_brackets(inside)
        self._read_words(text[start:])

    def finish(self, side: str | None) -> None:
        """Modifiers at the end belong to the only role before them, or with none, to the team's kill."""
        takers = [part for part in self.parts if part.entry.form != "whole-player"]
        if late := tuple(self._waiting):
            if not takers and side and catalogue().sides[side].group:
                self._add(_GOON)
            elif len(takers) == 1:
                self._modify(takers[0])
            else:
                raise RoleError(f"'{late[0].name}' needs a role after it")
        for part in self.parts:
            if part.entry.form == "jack" and not part.items:
                raise RoleError(f"list what a {part.name} can do, as in '{part.name} (Cop, Doctor)'")

    def _read_brackets(self, text: str) -> None:
        """Modifiers alone, as in "Bulletproof (1-shot) Cop", belong to the role before them."""
        follows_a_role = bool(self.parts) and self.words[-1].kind == "role" and self.words[-1] != _GOON
        parts, waiting = list(self.parts), list(self._waiting)
        self._read_words(text)
        if follows_a_role and not waiting and self.parts == parts and parts[-1].entry.form != "whole-player":
            self._modify(parts[-1])

    def _modify(self, part: Part) -> None:
        """Gives it the modifiers that came after it."""
        if self._waiting:
            self.parts[self.parts.index(part)] = replace(part, modifiers=(*part.modifiers, *self._waiting))
            self.names = [name for it in self.parts for name in (*(word.name for word in it.modifiers), it.name)]
            self._waiting = []

    def _read_words(self, text: str) -> None:
        words, slips = read_words(text)
        self.words += words
        self.slips += slips
        for word in words:
            if word.kind == "modifier":
                self._waiting.append(word)
                self.names.append(word.name)
            elif word.kind == "role":
                self._add(word)
            elif word.kind == "side" and catalogue().sides[word.key].alone:
                self._add(_GOON)

    def _add(self, word: Word) -> None:
        part = Part(word.key)
        if part.entry.form == "enabler":
            part = self._enabler_of_the_last(part)
        elif part.entry.form != "whole-player":
            part, self._waiting = replace(part, modifiers=tuple(self._waiting)), []
        # As in "Sheriff (Cop)", "Deputy Sheriff" and "Nurse (Backup Doctor)".
        backup = replace(part, modifiers=(_BACKUP,))
        if self.parts[-1:] == [backup] and part.modifiers in ((), backup.modifiers):
            del self.names[len(self.names) - len(part.modifiers) :]
        elif (part.modifiers or part not in self.parts) and (part.modifiers or part.entry.form != "carrier"):
            self.parts.append(part)
            self.names.append(part.name)

    def _enabler_of_the_last(self, enabler: Part) -> Part:
        if self._waiting or not self.parts or self.parts[-1].entry.form != "role":
            raise RoleError(f"say what it enables, as in 'Cop {enabler.entry.name}'")
        enabled = self.parts.pop()
        self.names.pop()
        return replace(enabler, modifiers=enabled.modifiers, items=(Part(enabled.key),))

    def _list_for_the_jack(self, text: str) -> None:
        items = []
        for written in filter(str.strip, _BETWEEN_ITEMS.split(text)):
            reader = _Reader()
            reader.read(written)
            reader.finish(None)
            if any(word.kind == "side" for word in reader.words) or {p.entry.form for p in reader.parts} != {"role"}:
                raise RoleError(f"'{quotable(written.strip())}' cannot be one of a {self.parts[-1].name}'s roles")
            items += reader.parts
            self.slips += reader.slips
        self.parts[-1] = replace(self.parts[-1], items=tuple(items))
        self.names[len(self.names) - 1 - self.names[::-1].index(self.parts[-1].entry.name)] = self.parts[-1].name


def _side(reader: _Reader) -> str:
    known = catalogue()
    entries = [part.entry for part in held(tuple(reader.parts))]
    written = list(dict.fromkeys(word.key for word in reader.words if word.kind == "side"))
    if len(written) > 1:
        raise RoleError(f"it names two sides, {known.sides[written[0]].name} and {known.sides[written[1]].name}")
    usual = [entry.usual_side for entry in entries] + [known.roles[_GOON.key].usual_side] * (_GOON in reader.words)
    side = next(filter(None, (*written, *(entry.side for entry in entries), *usual)), next(iter(known.sides)))
    for entry in entries:
        if entry.side not in (None, side):
            raise RoleError(f"'{entry.name}' is always {known.sides[entry.side or ''].name}")
    if Word("third-party") in reader.words and side in list(known.sides)[:2]:
        raise RoleError("say which third party it is, such as Serial Killer, Survivor or Jester")
    return side
