"""Plausible moves for seats that nobody plays. Each is made from that seat's own view."""

from collections import Counter

from engine.commands import Act, Choose, Command, OrderKill, Sacrifice, SetReady, Vote
from engine.facts import KILL, MAIN, NO_LYNCH, SACRIFICE
from engine.rules.dice import Dice
from engine.rules.orders import LegalOrder, legal_order, legal_orders
from engine.views import SeatView


def pick_vote(view: SeatView, dice: Dice) -> Vote:
    """Mostly join the biggest wagon, so that days end in a lynch."""
    friends = view.team.members if view.team else (view.seat,)
    suspects = [seat for seat in view.public.alive if seat not in friends]
    if not suspects and view.public.setup.day.must_lynch:
        return Vote(view.seat, None)
    suspects = suspects or [NO_LYNCH]
    wagons = Counter(target for target in view.public.votes.values() if target in suspects)
    if wagons and dice.below(3):
        return Vote(view.seat, wagons.most_common(1)[0][0])
    return Vote(view.seat, dice.pick(suspects))


def pick_action(view: SeatView, dice: Dice) -> Act:
    """A legal use of the seat's own power, which must have `targets`."""
    return pick_use(view.seat, legal_order(view, MAIN), dice)


def pick_use(seat: int, legal: LegalOrder, dice: Dice) -> Act:
    first = dice.pick(legal.targets)
    second = (
        dice.pick([other for other in legal.targets if other != first]) if legal.ability.targets.count > 1 else None
    )
    return Act(seat, first, second, legal.ability.key)


def pick_own_moves(view: SeatView, dice: Dice) -> list[Command]:
    """One of the seat's usable actions, and each choice that it has not made. A stand-in has no words to send."""
    own = [it for it in legal_orders(view).values() if not it.group and it.targets and not it.ability.effect.takes_text]
    unset = [it for it in own if it.ability.when == "choice" and view.powers[it.ability.key].named is None]
    actions = [it for it in own if it.ability.when != "choice"]
    has_ordered = view.has_ordered or any(it.named and it.ability.when != "choice" for it in view.powers.values())
    is_carrying = view.team and view.team.order and view.team.order.carrier == view.seat
    if has_ordered or not actions or (is_carrying and view.public.setup.night.act_or_kill):
        return [pick_use(view.seat, it, dice) for it in unset]
    return [pick_use(view.seat, it, dice) for it in (*unset, dice.pick(actions) if actions[1:] else actions[0])]


def pick_secret_moves(view: SeatView, dice: Dice) -> list[Command]:
    """A seat's moves in the pre-game or at night, ending with Ready. A team's standing plan is left alone."""
    setup, team, seat = view.public.setup, view.team, view.seat
    moves: list[Command] = []
    if view.public.phase.kind == "pregame":
        if team and team.choice is None and setup.pregame and setup.pregame.group == team.group:
            moves.append(Choose(seat, None))
        return [*moves, SetReady(seat)]
    legal, moves = legal_orders(view), pick_own_moves(view, dice)
    if team and team.order is None and KILL in legal and team.foes:
        if SACRIFICE in legal and legal[SACRIFICE].targets and dice.below(6) == 0:
            moves.append(Sacrifice(seat, dice.pick(legal[SACRIFICE].disguises)))
        else:
            target = dice.pick(team.foes)
            kill = OrderKill(seat, target, dice.pick(team.carriers(target)))
            moves = [kill] if kill.carrier == seat and setup.night.act_or_kill else [*moves, kill]
    return [*moves, SetReady(seat)]
