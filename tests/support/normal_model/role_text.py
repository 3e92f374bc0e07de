"""Reads a role such as "Town 1-shot Bulletproof Cop" (N1)."""

import re
from dataclasses import dataclass

from tests.support.normal_model import names


@dataclass(eq=False)
class Ability:
    """One action, trait or standing that a player holds."""

    name: str
    # What it counts as for a Gunsmith, Backup or Enabler. It differs from the name only for a Witch.
    role: str
    modifiers: tuple = ()
    shots: int | None = None
    last_named: tuple = ()

    def has(self, modifier):
        return modifier in self.modifiers

    @property
    def is_action(self):
        return self.name in names.ACTIONS or self.has("Activated")

    @property
    def by_day(self):
        return self.name == "Desperado" or self.has("Day")

    @property
    def names_owner(self):
        return self.name == "Commuter" or self.has("Activated")


@dataclass
class Card:
    side: str
    reading: str
    abilities: list
    kill: Ability
    whole_player: set
    enables: list


def squash(text):
    return re.sub(r"[\s-]", "", text.lower())


MAIN = (*names.SIDES, *names.ROLES, *names.MODIFIERS, *names.WHOLE_PLAYER, "Goon", "Backup", "Enabler")
SPELLINGS = {name: (name,) for name in MAIN} | names.OTHER_SPELLINGS
MEANINGS = {squash(spelling): words for spelling, words in SPELLINGS.items()}
LONGEST_FIRST = "|".join(re.sub(r"[ -]", "[ -]?", name) for name in sorted(SPELLINGS, key=len, reverse=True))
WORD = re.compile(rf"\s*(?:(\d+)-shot|night (\d+)|\(([^)]*)\)|({LONGEST_FIRST})\b)", re.IGNORECASE)


def words_of(text):
    """The main names in the text, in order. A Jack's list is one item: a tuple of names."""
    words, at = [], 0
    while at < len(text):
        found = WORD.match(text, at)
        if not found:
            raise ValueError(f"Cannot read {text[at:]!r} in {text!r}")
        shots, night, listed, name = found.groups()
        if shots:
            words.append(f"{shots}-shot")
        elif night:
            words.append(f"Night {night}")
        elif listed:
            words.append(tuple(MEANINGS[squash(each)][0] for each in listed.split(",")))
        else:
            words.extend(MEANINGS[squash(name)])
        at = found.end()
    return words


def ability_of(name, modifiers):
    shots = next((int(each.removesuffix("-shot")) for each in modifiers if each.endswith("-shot")), None)
    if shots is not None and name in ("Strongman", "Ninja"):
        modifiers = [*modifiers, "Activated"]
    return Ability(name, name, tuple(modifiers), shots)


def abilities_of(word, modifiers):
    if isinstance(word, tuple):
        return [ability_of(name, [*modifiers, "1-shot"]) for name in word]
    if word == "Witch":
        return [Ability(name, "Witch", tuple(modifiers), 1) for name in ("Doctor", "Vigilante")]
    return [ability_of(word, modifiers)]


def reading_of(words):
    shown = [word for word in words if word not in names.SIDES and word != "Goon"]
    return " ".join(f"({', '.join(word)})" if isinstance(word, tuple) else word for word in shown) or "Vanilla"


def side_of(words):
    written = [word for word in words if word in names.SIDES]
    implied = [names.USUAL_SIDE[word] for word in words if word in names.USUAL_SIDE]
    return [*written, *implied, "Town"][0]


def read_card(text):
    words = words_of(text)
    card = Card(side_of(words), reading_of(words), [], ability_of(names.TEAM_KILL, []), set(), [])
    waiting = []
    for word, following in zip(words, [*words[1:], None], strict=True):
        if word in ("Goon", "Serial Killer"):
            card.kill, waiting = ability_of(names.TEAM_KILL, [*card.kill.modifiers, *waiting]), []
        elif word in names.WHOLE_PLAYER:
            card.whole_player.add(word)
        elif following == "Enabler":
            card.enables.append(word)
        elif word in (*names.SIDES, names.JACK, "Enabler"):
            continue
        elif isinstance(word, tuple) or word in names.ROLES:
            card.abilities += abilities_of(word, waiting)
            waiting = []
        else:
            waiting.append(word)
    if waiting:
        raise ValueError(f"{waiting} modify nothing in {text!r}")
    return card
