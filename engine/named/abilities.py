"""Turns the parts of a named role into abilities, and refuses a modifier that does not fit its role."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from engine.effects import modifiers as mods
from engine.effects.ability import Ability, role_ability, team_kill
from engine.effects.limits import Cooldown, Limit, Nights, Novice, Schedule, Shots, TargetRule
from engine.effects.named.choice import Choice
from engine.effects.named.trait import Trait
from engine.named.catalogue import catalogue
from engine.named.phrase import Part, Phrase, held
from engine.named.words import RoleError, Word

DAY_KILL = "day-kill"

_LIMITS: dict[str, Limit] = {
    "x-shot": Shots(),
    "odd-night": Schedule(0, "odd"),
    "even-night": Schedule(0, "even"),
    "novice": Novice(),
    "non-consecutive": Cooldown(),
}
_MODIFIERS: dict[str, mods.Modifier] = {
    "compulsive": mods.Compulsive(by_list=True),
    "weak": mods.Weak(safe_on="town"),
    "loyal": mods.Loyal(),
    "disloyal": mods.Disloyal(),
    "lazy": mods.Lazy(),
    "personal": mods.Personal(),
    "loud": mods.Loud(),
}
_ACTIVATED_BY_SHOTS = ("strongman", "ninja")


@lru_cache(maxsize=4096)
def abilities_of(phrase: Phrase) -> dict[str, Ability]:
    """By key. Raises `RoleError` if a modifier does not fit."""
    found: dict[str, Ability] = {}
    for part in held(phrase.parts):
        for ability in _abilities(phrase, part):
            key, count = ability.key, 1
            while key in found:
                key = f"{ability.key}-{(count := count + 1)}"
            found[key] = replace(ability, key=key)
    return found


def _abilities(phrase: Phrase, part: Part) -> Iterator[Ability]:
    words = {word.key for word in part.modifiers}
    plain = list(_unmodified(phrase, part, words))
    # A choice takes only its trait's schedule, so the trait is what a modifier has to fit.
    for ability in plain[:1] if part.entry.trait else plain:
        for word in part.modifiers:
            if fault := _misfit(word, ability, part):
                raise RoleError(f"'{word.name}' does not fit {part.name}: it needs {fault}")
    for ability in plain:
        yield _modified(replace(ability, role=part.key, label=part.label, is_backup="backup" in words), part.modifiers)


def _unmodified(phrase: Phrase, part: Part, words: set[str]) -> Iterator[Ability]:
    entry = part.entry
    if entry.form == "carrier":
        group = catalogue().groups.get(catalogue().sides[phrase.side].group or "", {})
        if "kill" not in group or any(other.entry.trait == "traitor" for other in held(phrase.parts)):
            raise RoleError(f"'{part.modifiers[0].name}' would apply to a team's kill, and this role carries none")
        yield replace(team_kill(), when="carry", name=entry.name)
        if "day" in words:
            yield replace(team_kill(), key=DAY_KILL, step="kill", modifiers=(), name=entry.name)
    if entry.trait:
        trait = Trait(trait=entry.trait, enables=part.items[0].key if part.items else None)
        is_activated = "activated" in words or ("x-shot" in words and entry.trait in _ACTIVATED_BY_SHOTS)
        yield replace(role_ability(trait, part.key), when="night" if is_activated else "passive", name=part.name)
    for place, effect in enumerate(entry.effects):
        name = entry.called[place] if entry.called else entry.name
        ability = replace(role_ability(effect, f"{part.key}-{effect.kind}" if entry.called else part.key), name=name)
        if isinstance(effect, Choice):
            yield replace(ability, key=f"{part.key}-choice", when="choice")
        else:
            limits = ability.limits + ((Nights(frozenset([entry.only_night])),) if entry.only_night else ())
            modifiers = ability.modifiers + ((mods.Together(),) if entry.called else ())
            yield replace(ability, limits=limits, modifiers=modifiers, when="day" if entry.by_day else "night")


def _misfit(word: Word, ability: Ability, part: Part) -> str | None:
    """What the modifier needs, if the ability lacks that."""
    effect = ability.effect
    if catalogue().modifiers[word.key].needs_target and (ability.targets.count != 1 or effect.names_only_owner):
        return "an action that names one other player"
    if word.key == "compulsive" and effect.takes_text:
        return "an action without text"
    if word.key == "day" and not effect.works_by_day:
        return "a kill, an investigation of a role, a message, fruit or a Neighborizer"
    if ability.trait == "traitor" or (ability.trait == "chat" and word.key != "backup"):
        return "a power that can be on or off"
    if word.key == "activated" and not isinstance(effect, Trait):
        return "a trait, such as Bulletproof"
    return "a role to inherit" if word.key == "backup" and part.entry.form != "role" else None


def _modified(ability: Ability, words: tuple[Word, ...]) -> Ability:
    keys = [word.key for word in words]
    shots = [word.number for word in words if word.key == "x-shot"]
    nights = frozenset(word.number for word in words if word.key == "night-x")
    limits = (*(_LIMITS[key] for key in keys if key in _LIMITS), *([Nights(nights)] if nights else []))
    if ability.when == "choice":
        return replace(ability, limits=tuple(limit for limit in limits if not isinstance(limit, Shots | Cooldown)))
    if "day" in keys and ability.when == "carry":
        # They make their kill by day instead.
        return replace(ability, limits=(Nights(frozenset()),))
    targets: TargetRule = replace(ability.targets, repeat="indecisive" not in keys)
    return replace(
        ability,
        when="day" if "day" in keys else ability.when,
        targets=targets,
        charges=shots[-1] if shots else ability.charges,
        limits=ability.limits + limits,
        modifiers=ability.modifiers + tuple(_MODIFIERS[key] for key in keys if key in _MODIFIERS),
    )
