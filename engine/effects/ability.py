"""An ability as the rules use it: an effect, with its targets, limits and modifiers. Roles and groups have them."""

from dataclasses import dataclass
from typing import TypeVar

from engine.commands import Why
from engine.effects import Effect
from engine.effects.limits import Limit, Situation, TargetRule
from engine.effects.modifiers import Modifier
from engine.effects.power import NightStep
from engine.effects.sacrifice import SelfSacrifice
from engine.facts import MAIN

Part = TypeVar("Part", bound=Limit | Modifier)


@dataclass(frozen=True, slots=True)
class Ability:
    key: str
    effect: Effect | SelfSacrifice
    step: NightStep
    targets: TargetRule
    limits: tuple[Limit, ...]
    modifiers: tuple[Modifier, ...]

    def find(self, kind: type[Part]) -> Part | None:
        """Its limit or modifier of that kind."""
        for part in self.limits + self.modifiers:
            if isinstance(part, kind):
                return part
        return None

    def refusal(self, now: Situation) -> Why | None:
        """Why it cannot be used tonight, on anyone."""
        return next((why for limit in self.limits if (why := limit.refusal(now))), None)

    def legal_targets(self, now: Situation) -> list[int]:
        if self.refusal(now):
            return []
        targets = [seat for seat in sorted(now.alive) if not self.targets.refusal(now, seat)]
        return targets if len(targets) >= self.targets.count else []


def role_ability(effect: Effect, key: str = MAIN) -> Ability:
    """Builds the ability from a role's `action`, whose keys mix the effect with its limits and modifiers."""
    targets = TargetRule("anyone" if effect.self_target else "others", 1 + effect.takes_two, effect.repeat_target)
    return Ability(key, effect, effect.step, targets, effect.limits(), effect.modifiers())
