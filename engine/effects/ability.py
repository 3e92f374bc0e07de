"""An ability as the rules use it: an effect, with its targets, limits and modifiers. Roles and groups have them."""

from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from engine.commands import Why
from engine.effects.kill import Kill
from engine.effects.limits import Limit, Situation, TargetRule
from engine.effects.manual import Manual
from engine.effects.modifiers import Carried, Modifier
from engine.effects.named import NamedEffect
from engine.effects.named.trait import Trait
from engine.effects.power import NightStep
from engine.effects.sacrifice import SelfSacrifice
from engine.facts import KILL, MAIN

Part = TypeVar("Part", bound=Limit | Modifier)


@dataclass(frozen=True, slots=True)
class Ability:
    key: str
    effect: NamedEffect | Trait | SelfSacrifice | Manual
    step: NightStep
    targets: TargetRule
    limits: tuple[Limit, ...]
    modifiers: tuple[Modifier, ...]
    charges: int | None = None
    """At the deal. None if it has no shots and no stock."""
    when: Literal["night", "day", "choice", "passive", "carry"] = "night"
    """A `carry` stands in for the team's kill when its owner carries that."""
    role: str = ""
    """The key of the named role that it comes from."""
    name: str = ""
    """What an order calls it, such as "Cop"."""
    label: str = ""
    """Its role with the modifiers, such as "1-shot Cop"."""
    is_backup: bool = False

    @property
    def trait(self) -> str | None:
        return self.effect.trait if isinstance(self.effect, Trait) else None

    def find(self, kind: type[Part]) -> Part | None:
        """Its limit or modifier of that kind."""
        for part in self.limits + self.modifiers:
            if isinstance(part, kind):
                return part
        return None

    def refusal(self, now: Situation) -> Why | None:
        """Why it cannot be used in this phase, on anyone."""
        return now.barred or next((why for limit in self.limits if (why := limit.refusal(now))), None)

    def legal_targets(self, now: Situation) -> list[int]:
        if self.refusal(now):
            return []
        targets = [seat for seat in sorted(now.alive) if not self.targets.refusal(now, seat)]
        return targets if len(targets) >= self.targets.count else []


def role_ability(effect: NamedEffect | Trait | Manual, key: str = MAIN) -> Ability:
    """Builds the ability from a role's `action`, whose keys mix the effect with its limits and modifiers."""
    whom: Literal["anyone", "others"] = "anyone" if effect.self_target else "others"
    targets = TargetRule("owner" if effect.names_only_owner else whom, 1 + effect.takes_two, effect.repeat_target)
    return Ability(key, effect, effect.step, targets, effect.limits(), effect.modifiers(), effect.starting_stock)


def manual_ability(effect: Manual, place: int) -> Ability:
    name = effect.verb.capitalize()
    ability = replace(role_ability(effect, f"manual-{place}"), name=name, label=name)
    return replace(ability, when="day") if effect.by_day else ability


def team_kill(limits: tuple[Limit, ...] = (), *, carried: bool = True, friendly_fire: bool = False) -> Ability:
    modifiers = (Carried(),) if carried else ()
    targets = TargetRule("anyone" if friendly_fire else "outsiders")
    return Ability(KILL, Kill(kind="kill", verb=KILL), "team-kill", targets, limits, modifiers)
