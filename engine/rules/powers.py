"""What a seat's abilities can do at this moment: their charges and history, and which traits are working."""

from collections.abc import Collection, Iterator

from engine.commands import Why
from engine.effects.ability import Ability
from engine.effects.limits import Situation
from engine.effects.modifiers import Lazy
from engine.state import State, slot


def situation(state: State, seat: int, ability: Ability) -> Situation:
    at, statuses, phase = slot(seat, ability.key), state.statuses, state.phase
    by_day = phase.kind == "day"
    if ability.when == "passive":
        last: tuple[int, ...] = (seat,) if not by_day and statuses.used_on.get(str(at)) == phase.number - 1 else ()
    else:
        last = statuses.day_targets.get(str(at), ()) if by_day else state.last_targets.get(at, ())
    group = state.group_of(seat) if ability.targets.whom == "outsiders" else None
    team = state.members(group) if group else ()
    return Situation(
        seat, phase.number, state.alive, state.stock.get(at), last, team, by_day, barred(state, seat, ability)
    )


def barred(state: State, seat: int, ability: Ability) -> Why | None:
    if state.is_dormant(seat, ability):
        return Why.DORMANT
    if ability.when == "choice":
        traits = (it for it in state.abilities(seat).values() if it.trait and it.role == ability.role)
        if all(state.stock.get(slot(seat, trait.key)) == 0 for trait in traits):
            return Why.NO_SHOTS
    return Why.DISABLED if ability.role in state.statuses.disabled else None


def working_traits(
    state: State, seat: int, trait: str, activated: Collection[tuple[int, str]] = ()
) -> Iterator[Ability]:
    """`activated` has the seat and key of each Activated trait that was switched on tonight."""
    for ability in state.abilities(seat).values():
        if ability.trait != trait:
            continue
        if ability.when != "passive":
            if (seat, ability.key) in activated:
                yield ability
        elif not ability.refusal(situation(state, seat, ability)) and not is_idle(state, ability):
            yield ability


def has_trait(state: State, seat: int, trait: str) -> bool:
    return any(working_traits(state, seat, trait))


def in_hand(state: State, seat: int) -> Iterator[Ability]:
    """The abilities that are not spent, dormant or disabled, whatever their schedule."""
    for ability in state.abilities(seat).values():
        if state.stock.get(slot(seat, ability.key)) != 0 and not barred(state, seat, ability):
            yield ability


def is_own_kill(ability: Ability) -> bool:
    return ability.effect.kills and ability.when != "carry"


def is_idle(state: State, ability: Ability) -> bool:
    """Whether it is Lazy, in a phase that opened with just one non-town player alive."""
    if not ability.find(Lazy):
        return False
    at_the_start = state.alive.union(flip.seat for flip in state.flips if flip.phase == state.phase)
    return sum(state.side(seat) != state.setup.town for seat in at_the_start) == 1
