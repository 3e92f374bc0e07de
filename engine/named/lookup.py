"""Finds what someone means who looks up a name: one entry of the catalogue, or a whole role."""

from dataclasses import dataclass

from engine.files.words import same_word
from engine.named.abilities import abilities_of
from engine.named.catalogue import catalogue
from engine.named.phrase import LONGEST_ROLE, Phrase, read_phrase
from engine.named.words import Slip, Word, read_words


@dataclass(frozen=True, slots=True)
class Found:
    subject: Word | Phrase
    slips: tuple[Slip, ...] = ()


def look_up(text: str) -> Found:
    """Raises `RoleError` with the cause. "X-shot" and "Night X" come back with the number 0."""
    if len(text) <= LONGEST_ROLE:
        modifiers = {entry.name: key for key, entry in catalogue().modifiers.items()}
        if name := same_word(text, modifiers):
            return Found(Word("modifier", modifiers[name]))
        words, slips = read_words(text)
        if len(words) == 1 and words[0].key:
            return Found(words[0], tuple(slips))
    abilities_of(phrase := read_phrase(text))
    return Found(phrase, phrase.slips)


def every_name() -> list[str]:
    """The main names, and then the others."""
    known = catalogue()
    entries = [*known.roles.values(), *known.modifiers.values(), *known.sides.values()]
    return [*(entry.name for entry in entries), *(name for entry in entries for name in entry.also), *known.short_for]
