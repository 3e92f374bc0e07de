"""Which night orders a seat may give. It reads only that seat's view, so no menu or refusal tells a secret."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.commands import Act, OrderCommand, OrderKill, RefusedError, Why, require
from engine.effects import Effect
from engine.effects.ability import Ability, role_ability
from engine.effects.limits import Situation
from engine.effects.modifiers import Carried, Disguise
from engine.facts import KILL, SACRIFICE, Order
from engine.views import SeatView


@dataclass(frozen=True, slots=True)
class LegalOrder:
    """An ability for which a seat can give an order now. No Action is always legal, even with no `targets`."""

    ability: Ability
    situation: Situation
    group: str | None = None

    @property
    def targets(self) -> list[int]:
        return self.ability.legal_targets(self.situation)

    @property
    def disguises(self) -> tuple[str, ...]:
        disguise = self.ability.find(Disguise)
        return disguise.roles if disguise else ()


def legal_orders(view: SeatView) -> dict[str, LegalOrder]:
    """The abilities of the seat's card and team, by key. The true role is not used, since the card may hide it."""
    setup, team = view.public.setup, view.team
    if view.card is None or _why_no_orders(view):
        return {}
    found = {key: LegalOrder(it, view.situation(key)) for key, it in setup.roles[view.card].abilities.items()}
    if team:
        now = team.situation(view.seat)
        found |= {key: LegalOrder(it, now, team.group) for key, it in setup.groups[team.group].abilities.items()}
    return found


def legal_order(view: SeatView, ability: str) -> LegalOrder:
    """One of `legal_orders`. Raises `RefusedError` with the reason if it is not among them."""
    legal = legal_orders(view)
    if ability in legal:
        return legal[ability]
    if ability not in (KILL, SACRIFICE):
        raise RefusedError(_why_no_orders(view) or Why.NO_POWER)
    raise RefusedError(_why_no_orders(view) or (Why.NO_SACRIFICE if KILL in legal else Why.NOT_IN_TEAM))


def order_for(view: SeatView, command: OrderCommand) -> Order:
    """The order that a command gives. Raises `RefusedError` if it is not legal."""
    seat, second, performer, disguise = view.seat, None, None, None
    if isinstance(command, Act):
        key, target, second = command.ability, command.target, command.second
        require(key not in (KILL, SACRIFICE), Why.NO_POWER)
    elif isinstance(command, OrderKill):
        key, target, performer = KILL, command.target, command.carrier
    else:
        key, target, disguise = SACRIFICE, seat, command.flip_as
    legal = legal_order(view, key)
    ability, now = legal.ability, legal.situation
    if target is None:
        return Order(seat, key, (), None, legal.group)
    if why := ability.refusal(now):
        raise RefusedError(why)
    require(disguise in (legal.disguises or (None,)), Why.BAD_DISGUISE)
    targets = (target,) if second is None else (target, second)
    for named in targets:
        require(0 <= named < view.public.players, Why.NO_SUCH_SEAT)
        require(named in now.alive, Why.TARGET_DEAD, named)
        if why := ability.targets.refusal(now, named):
            raise RefusedError(why)
    count = ability.targets.count
    require(len(targets) == len(set(targets)) == count, Why.NEEDS_TWO if count == 2 else Why.NEEDS_ONE)
    performer = seat if performer is None else performer
    require(performer == seat or performer in now.team, Why.BAD_CARRIER)
    is_performed = legal.group is None or ability.find(Carried)
    return Order(seat, key, targets, performer if is_performed else None, legal.group, disguise)


def _why_no_orders(view: SeatView) -> Why | None:
    """Why the seat can give no order at all."""
    if view.public.outcome:
        return Why.GAME_OVER
    if view.public.phase.kind == "signup":
        return Why.NOT_STARTED
    if not view.alive:
        return Why.SENDER_DEAD
    if view.public.phase.kind != "night":
        return Why.NOT_NIGHT
    return Why.SENDER_SUSPENDED if view.seat in view.public.suspended else None


# The bot no longer calls these, but they are in the released API.


def why_idle(action: Effect, night: int, stock: int | None, last_targets: Sequence[int]) -> Why | None:
    return role_ability(action).refusal(Situation(None, night, (), stock, last_targets))


def why_barred(action: Effect, seat: int, target: int, last_targets: Sequence[int]) -> Why | None:
    return role_ability(action).targets.refusal(Situation(seat, 0, (), None, last_targets), target)


def legal_targets(
    action: Effect, seat: int, alive: Iterable[int], night: int, stock: int | None, last_targets: Sequence[int]
) -> list[int]:
    return role_ability(action).legal_targets(Situation(seat, night, tuple(alive), stock, last_targets))
