"""Which powers the policy `informed` knows how to use."""

from dataclasses import dataclass

from engine.effects.ability import Ability
from engine.effects.greet import Greet
from engine.effects.gunsmith import Gunsmith
from engine.effects.named.choice import Choice
from engine.effects.named.defences import Save
from engine.effects.named.question import Question
from engine.effects.named.recruit import Link
from engine.effects.power import Power
from engine.facts import MAIN
from engine.setup import Guard, Investigate, Kill, Setup
from engine.views import SeatView

ABOUT_THE_CARD = ("werewolf", "vanilla", "goon")
"""The questions whose answer does not change with what has happened."""


@dataclass(frozen=True, slots=True)
class Usable:
    key: str
    effect: Power
    targets: list[int]


def is_known(ability: Ability) -> bool:
    effect = ability.effect
    if ability.when != "night":
        return False
    if isinstance(effect, Question):
        return effect.asks in ABOUT_THE_CARD
    return isinstance(effect, Investigate | Gunsmith | Guard | Save | Kill | Greet | Link)


def usable(view: SeatView) -> list[Usable]:
    """The seat's own powers that have a target tonight."""
    if view.action:
        return [Usable(MAIN, view.action, view.targets)]
    known = (power for power in view.powers.values() if is_known(power.ability))
    found = (Usable(it.ability.key, it.ability.effect, it.ability.legal_targets(it.situation)) for it in known)
    return [power for power in found if power.targets]


def standing_aims(view: SeatView) -> list[Usable]:
    """A Hunter's choice, which can be changed in any phase and is not the night's action."""
    return [
        Usable(key, effect, power.ability.legal_targets(power.situation))
        for key, power in view.powers.items()
        if isinstance(effect := power.ability.effect, Choice) and effect.at_night_too
    ]


def ignored(setup: Setup) -> list[str]:
    """The named powers in a setup that need an order and never get one."""
    abilities = (ability for role in setup.roles.values() if not role.action for ability in role.abilities.values())
    return sorted({it.label for it in abilities if it.when in ("night", "day") and not is_known(it)})
