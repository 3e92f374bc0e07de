"""Which orders a seat may give. It reads only that seat's view, so no menu or refusal tells a secret."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.commands import Act, OrderCommand, OrderKill, RefusedError, Why, require
from engine.effects import Effect
from engine.effects.ability import Ability, role_ability
from engine.effects.limits import Situation
from engine.effects.modifiers import Carried, Compulsive, Disguise
from engine.effects.named.choice import Choice
from engine.facts import KILL, MAIN, SACRIFICE, Order
from engine.views import SeatView


@dataclass(frozen=True, slots=True)
class LegalOrder:
    """An ability for which a seat can give an order now. No Action is legal even with no `targets`."""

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
    setup, team, phase = view.public.setup, view.team, view.public.phase.kind
    if view.card is None or _why_no_orders(view):
        return {}
    found = {key: LegalOrder(it.ability, it.situation) for key, it in view.powers.items() if is_for(it.ability, phase)}
    if phase == "night" and view.action:
        found[MAIN] = LegalOrder(setup.roles[view.card].abilities[MAIN], view.situation(MAIN))
    if phase == "night" and team:
        now = team.situation(view.seat)
        found |= {key: LegalOrder(it, now, team.group) for key, it in setup.groups[team.group].abilities.items()}
    return found


def is_for(ability: Ability, phase: str) -> bool:
    """Whether it takes an order in a phase of that kind."""
    if isinstance(ability.effect, Choice):
        return phase == "day" or (phase == "night" and ability.effect.at_night_too)
    return ability.when == phase


def legal_order(view: SeatView, ability: str) -> LegalOrder:
    """One of `legal_orders`. Raises `RefusedError` with the reason if it is not among them."""
    legal, is_night = legal_orders(view), view.public.phase.kind == "night"
    if ability in legal:
        return legal[ability]
    if why := _why_no_orders(view):
        raise RefusedError(why)
    own = [it for it in legal.values() if it.group is None]
    if ability == MAIN and own:
        usable = [it for it in own if it.targets] or own
        require(len(usable) == 1 or not usable[0].targets, Why.WHICH_ABILITY)
        return usable[0]
    if not is_night or ability in view.powers or (ability == MAIN and view.powers):
        raise RefusedError(Why.NOT_DAY if is_night else Why.NOT_NIGHT)
    if ability not in (KILL, SACRIFICE):
        raise RefusedError(Why.NO_POWER)
    raise RefusedError(Why.NO_SACRIFICE if KILL in legal else Why.NOT_IN_TEAM)


def order_for(view: SeatView, command: OrderCommand) -> Order:
    """The order that a command gives. Raises `RefusedError` if it is not legal."""
    seat, second, performer, disguise, message = view.seat, None, None, None, None
    if isinstance(command, Act):
        key, target, second, message = command.ability, command.target, command.second, command.message
        require(key not in (KILL, SACRIFICE), Why.NO_POWER)
    elif isinstance(command, OrderKill):
        key, target, performer = KILL, command.target, command.carrier
    else:
        key, target, disguise = SACRIFICE, seat, command.flip_as
    if target is None:
        return _no_action(view, key, performer)
    legal = legal_order(view, key)
    ability, now = legal.ability, legal.situation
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
    if legal.group is None:
        require(bool(message) or not ability.effect.takes_text, Why.NEEDS_TEXT)
        require(ability.when != "night" or set(targets) == {seat} or not _is_carrying(view), Why.ACT_OR_KILL, seat)
        return Order(seat, ability.key, targets, seat, message=message if ability.effect.takes_text else None)
    if not ability.find(Carried) or view.team is None:
        return Order(seat, key, targets, None, legal.group, disguise)
    if why := view.team.why_not_carry(performer, target):
        raise RefusedError(why, performer)
    return Order(seat, key, targets, performer, legal.group)


def _is_carrying(view: SeatView) -> bool:
    """Whether the team's kill keeps this seat from using an action."""
    if not view.public.setup.night.act_or_kill or (view.secrets and view.secrets.multitasks):
        return False
    return view.team is not None and view.team.order is not None and view.team.order.carrier == view.seat


def _no_action(view: SeatView, key: str, carrier: int | None) -> Order:
    """For one of a seat's own actions, it withdraws them all. A choice can only be replaced."""
    actions = [it for it in legal_orders(view).values() if it.group is None and it.ability.when != "choice"]
    legal = actions[0] if actions and (key == MAIN or key in view.powers) else legal_order(view, key)
    require(legal.ability.when != "choice", Why.NEEDS_ONE)
    if legal.group and view.team:
        require(not view.team.must_kill, Why.MUST_KILL)
        require(carrier in (None, *view.team.living) or not view.secrets, Why.BAD_CARRIER)
        actions = [LegalOrder(carry.ability, carry.situation) for carry in view.team.carries.values()]
    require(
        not any(it.ability.find(Compulsive) == Compulsive(by_list=True) and it.targets for it in actions), Why.MUST_ACT
    )
    return Order(view.seat, legal.ability.key, (), None, legal.group)


def _why_no_orders(view: SeatView) -> Why | None:
    """Why the seat can give no order at all."""
    if view.public.outcome:
        return Why.GAME_OVER
    if view.public.phase.kind == "signup":
        return Why.NOT_STARTED
    if not view.alive:
        return Why.SENDER_DEAD
    if view.public.is_held:
        return Why.TWILIGHT if view.public.phase.kind == "day" else Why.NIGHT_CLOSED
    if view.public.phase.kind != "night" and not (view.public.phase.kind == "day" and view.powers):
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
