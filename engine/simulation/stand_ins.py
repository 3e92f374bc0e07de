"""Plausible moves for seats that nobody plays. Each is made from that seat's own view."""

from collections import Counter

from engine.commands import Act, Choose, Command, OrderKill, Sacrifice, SetReady, Vote
from engine.facts import KILL, MAIN, NO_LYNCH, SACRIFICE
from engine.rules.dice import Dice
from engine.rules.orders import legal_orders
from engine.views import SeatView


def pick_vote(view: SeatView, dice: Dice) -> Vote:
    """Mostly join the biggest wagon, so that days end in a lynch."""
    friends = view.team.members if view.team else (view.seat,)
    suspects = [seat for seat in view.public.alive if seat not in friends] or [NO_LYNCH]
    wagons = Counter(target for target in view.public.votes.values() if target in suspects)
    if wagons and dice.below(3):
        return Vote(view.seat, wagons.most_common(1)[0][0])
    return Vote(view.seat, dice.pick(suspects))


def pick_action(view: SeatView, dice: Dice) -> Act:
    """A legal use of the seat's own power, which must have `targets`."""
    first = dice.pick(view.targets)
    if view.action and view.action.takes_two:
        return Act(view.seat, first, dice.pick([seat for seat in view.targets if seat != first]))
    return Act(view.seat, first)


def pick_secret_moves(view: SeatView, dice: Dice) -> list[Command]:
    """A seat's moves in the pre-game or at night, ending with Ready. A team's standing plan is left alone."""
    setup, team, seat = view.public.setup, view.team, view.seat
    moves: list[Command] = []
    if view.public.phase.kind == "pregame":
        if team and team.choice is None and setup.pregame and setup.pregame.group == team.group:
            moves.append(Choose(seat, None))
        return [*moves, SetReady(seat)]
    legal = legal_orders(view)
    if MAIN in legal and legal[MAIN].targets and not view.has_ordered:
        moves.append(pick_action(view, dice))
    if team and team.order is None and KILL in legal and legal[KILL].targets:
        if SACRIFICE in legal and legal[SACRIFICE].targets and dice.below(6) == 0:
            moves.append(Sacrifice(seat, dice.pick(legal[SACRIFICE].disguises)))
        else:
            moves.append(OrderKill(seat, dice.pick(legal[KILL].targets), dice.pick(team.living)))
    return [*moves, SetReady(seat)]
