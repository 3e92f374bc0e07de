"""The policy `random`: a baseline that depends on the head count, and on no information."""

from engine.commands import Act, Command, OrderKill
from engine.rules.dice import Dice
from engine.setup import Kill
from engine.simulation.simulated_game import SimulatedGame
from engine.views import SeatView


def side_of(view: SeatView) -> str | None:
    """As far as the seat knows."""
    if view.secrets:
        return view.secrets.side
    return view.public.setup.roles[view.card].side if view.card else None


def is_threat(view: SeatView) -> bool:
    return side_of(view) in view.public.setup.threats


def allies(view: SeatView) -> tuple[int, ...]:
    """The seats that this one knows to be on its side, itself included. A group may hold several sides."""
    if view.team is None:
        return (view.seat,)
    sides = {role.side for role in view.public.setup.roles.values() if role.group == view.team.group}
    return view.team.members if len(sides) == 1 else (view.seat,)


def outsiders(view: SeatView) -> list[int]:
    """Whom this seat's own power may be aimed at, other than its allies."""
    friends = allies(view)
    return [seat for seat in view.targets if seat not in friends]


def leads_the_kill(view: SeatView) -> bool:
    return view.team is not None and view.team.living[0] == view.seat and bool(view.team.foes)


class AtRandom:
    def __init__(self, match: SimulatedGame, dice: Dice) -> None:
        self._match = match
        self._dice = dice

    def choose_lynch(self) -> int:
        return self._dice.pick(self._match.public.alive)

    def night_orders(self) -> list[Command]:
        orders: list[Command] = []
        for view in map(self._match.view, self._match.public.alive):
            if view.team and view.public.setup.groups[view.team.group].kill:
                if leads_the_kill(view):
                    target = self._dice.pick(view.team.foes)
                    carrier = view.team.carriers(target)[0]
                    orders.append(OrderKill(view.seat, target, None if carrier == view.seat else carrier))
            elif isinstance(view.action, Kill) and is_threat(view) and (targets := outsiders(view)):
                # A serial killer's own kill stands for a team's.
                orders.append(Act(view.seat, self._dice.pick(targets)))
        return orders
