"""The policy `informed`: each seat acts on its own view and results, and on what has been claimed in public."""

from collections.abc import Sequence
from functools import cached_property

from engine.commands import Act, Command, OrderKill
from engine.effects.greet import Greet
from engine.effects.investigate import NOT_VANILLA_TOWN, VISITED_BY
from engine.effects.investigation import VISITED, Investigation
from engine.effects.named.defences import Save
from engine.effects.named.recruit import Link
from engine.facts import Feed, Finding, Leak
from engine.rules.dice import Dice
from engine.setup import Guard, Kill
from engine.simulation.at_random import allies, is_threat, leads_the_kill, side_of
from engine.simulation.evidence import Odds, Report, likeliest
from engine.simulation.repertoire import Usable, is_known, standing_aims, usable
from engine.simulation.simulated_game import SimulatedGame
from engine.simulation.stand_ins import pick_action
from engine.views import PublicView, SeatView, TeamView

LIKELY = 0.5
JESTERS_LOTS = 2
"""How many lots a Jester has among equal suspects. It stands for acting suspiciously, and is a guess."""


class Informed:
    def __init__(self, match: SimulatedGame, dice: Dice, odds: Odds) -> None:
        self._match = match
        self._dice = dice
        self._odds = odds
        # What has been claimed in public. Nothing else passes from one seat to another.
        self._reports: dict[int, Report] = {}
        self._investigators: set[int] = set()
        self._trusted: set[int] = set()

    def choose_lynch(self) -> int:
        public = self._match.public
        last_chance = self._is_last_chance(public)
        for seat in range(public.players):
            if self._findings(seat) and self._wants_to_speak(view := self._match.view(seat), last_chance):
                self._speak(view)
        while True:
            accused = self._dice.pick(self._lots(likeliest(self._suspicion(public), public.alive)))
            view = self._match.view(accused)
            if accused in self._trusted or not (_is_town(view) and (len(allies(view)) > 1 or _investigates(view))):
                for order in self._take_aim(view):
                    self._match.send(order)
                return accused
            self._speak(view)
            self._trusted.update(allies(view))

    def _is_last_chance(self, public: PublicView) -> bool:
        return len(public.alive) - 2 * self._odds.threats_left(public) <= 2

    def _lots(self, suspects: list[int]) -> list[int]:
        return suspects + [seat for seat in suspects if seat in self._jesters] * (JESTERS_LOTS - 1)

    @cached_property
    def _jesters(self) -> list[int]:
        """Those who know themselves to be one. It changes how they behave, and tells nobody anything."""
        public = self._match.public
        sides = [key for key, side in public.setup.sides.items() if side.wins == "lynched"]
        return [seat for seat in public.alive if sides and side_of(self._match.view(seat)) in sides]

    def _take_aim(self, view: SeatView) -> list[Command]:
        return [
            Act(view.seat, self._dice.pick(self._enemies(view, targets)), ability=power.key)
            for power in standing_aims(view)
            if (targets := [seat for seat in power.targets if seat not in allies(view)])
        ]

    def _enemies(self, view: SeatView, targets: Sequence[int]) -> list[int]:
        """Those whom this seat would most like dead."""
        if is_threat(view):
            return self._prey(view, targets)
        return likeliest(self._suspicion(view.public, view), targets)

    def _wants_to_speak(self, view: SeatView, last_chance: bool) -> bool:
        if not _is_town(view):
            return False
        if not view.alive:
            return view.last_gasp
        if last_chance or view.seat in self._trusted or not _investigates(view):
            return True
        chances = self._suspicion(view.public, view)
        return any(chances.get(seat, 0) > LIKELY for finding in self._findings(view.seat) for seat in _about(finding))

    def _speak(self, view: SeatView) -> None:
        self._reports[view.seat] = self._report(view)
        if view.cleared is not None:
            self._trusted.add(view.cleared)
        if _investigates(view):
            self._investigators.add(view.seat)
            self._trusted.add(view.seat)

    def night_orders(self) -> list[Command]:
        public = self._match.public
        orders: list[Command] = []
        for view in map(self._match.view, public.alive):
            if view.team and leads_the_kill(view):
                orders.append(self._team_kill(view, view.team))
            orders += self._take_aim(view)
            if view.action and view.action.takes_two and view.targets:
                orders.append(pick_action(view, self._dice))
            elif wishes := [(power, aims) for power in usable(view) if (aims := self._aims(view, power))]:
                power, targets = self._dice.pick(wishes) if wishes[1:] else wishes[0]
                first = self._dice.pick(targets)
                second = self._dice.pick([it for it in targets if it != first]) if power.effect.takes_two else None
                orders.append(Act(view.seat, first, second, power.key))
        if not public.setup.night.act_or_kill:
            return orders
        carriers = {order.carrier for order in orders if isinstance(order, OrderKill)}
        return [order for order in orders if not (isinstance(order, Act) and order.seat in carriers)]

    def _team_kill(self, view: SeatView, team: TeamView) -> OrderKill:
        chances, targets = self._suspicion(view.public), team.foes
        # A team shares in its chat whom each of them would die with.
        loved = {seat for member in team.living for seat in _loved(self._match.view(member))}
        targets = [seat for seat in targets if seat not in loved] or targets
        victims = self._prey(view, targets) if is_threat(view) else likeliest(chances, targets)
        victim = self._dice.pick(victims)
        return OrderKill(view.seat, victim, self._dice.pick(team.carriers(victim)))

    def _aims(self, view: SeatView, power: Usable) -> list[int]:
        """The targets that this seat likes best for one of its own powers."""
        action, friends = power.effect, allies(view)
        if isinstance(action, Kill):
            friends += _loved(view)
        if not (targets := [seat for seat in power.targets if seat not in friends]):
            return []
        if isinstance(action, Link):
            return targets if targets[1:] else []
        if isinstance(action, Save) and view.seat in power.targets and not is_threat(view):
            return self._worth_a_potion(view, targets)
        if isinstance(action, Investigation) and not action.works_on_self:
            known = {finding.target for finding in self._findings(view.seat)} | self._trusted
            return [seat for seat in targets if seat not in known and seat not in view.public.announced] or targets
        attacks = isinstance(action, Kill) or (isinstance(action, Guard) and action.kind == "block")
        if is_threat(view):
            if isinstance(action, Guard | Save) and not attacks:
                return [seat for seat in power.targets if seat not in targets]
            return self._prey(view, targets)
        if attacks:
            chances = self._suspicion(view.public, view)
            suspects = likeliest(chances, targets)
            return [] if isinstance(action, Kill) and chances[suspects[0]] < LIKELY else suspects
        return targets if isinstance(action, Greet) else self._at_risk(view.public, targets)

    def _worth_a_potion(self, view: SeatView, targets: Sequence[int]) -> list[int]:
        """A Witch keeps her one save for a known investigator, or until the game could be lost."""
        if self._is_last_chance(view.public) or self._investigators.intersection(targets):
            return self._at_risk(view.public, [*targets, view.seat])
        return []

    def _at_risk(self, public: PublicView, targets: Sequence[int]) -> list[int]:
        """Whom everyone expects the killers to want: known investigators, or else the least suspected."""
        trust = {seat: -chance for seat, chance in self._suspicion(public).items()}
        return [seat for seat in targets if seat in self._investigators] or likeliest(trust, targets)

    def _prey(self, view: SeatView, targets: Sequence[int]) -> list[int]:
        known = [seat for seat in targets if seat in self._investigators]
        powers: set[int | None] = set()
        leaked: set[int] = set()
        # A team shares its results in its chat.
        sharing = view.team.living if view.team else [view.seat]
        for result in (item for seat in sharing for item in self._match.results(seat)):
            if isinstance(result, Leak):
                leaked.update(result.seats)
            elif _shows_a_power(view.public, result):
                powers.add(result.target)
        at_risk = self._at_risk(view.public, targets)
        return (
            known
            or [seat for seat in targets if seat in powers]
            or [seat for seat in at_risk if seat in leaked]
            or at_risk
        )

    def _suspicion(self, public: PublicView, own: SeatView | None = None) -> dict[int, float]:
        """The town's suspicion of each player, or with `own`, that of a seat who adds what only they know."""
        if own is None:
            return self._odds.suspicion(public, self._reports.values(), self._trusted)
        reports = self._reports | {own.seat: self._report(own)}
        return self._odds.suspicion(public, reports.values(), self._trusted.union(allies(own)))

    def _report(self, view: SeatView) -> Report:
        return Report(view.seat, view.card or "", self._findings(view.seat))

    def _findings(self, seat: int) -> tuple[Finding, ...]:
        return tuple(result for result in self._match.results(seat) if isinstance(result, Finding))


def _is_town(view: SeatView) -> bool:
    return side_of(view) == view.public.setup.town


def _loved(view: SeatView) -> tuple[int, ...]:
    return view.secrets.lovers if view.secrets else ()


def _investigates(view: SeatView) -> bool:
    effects = (view.action, *(power.ability.effect for power in view.powers.values() if is_known(power.ability)))
    return any(isinstance(effect, Investigation) for effect in effects)


def _about(finding: Finding) -> tuple[int, ...]:
    return (finding.named,) if VISITED_BY.matches(finding) and finding.named is not None else (finding.target,)


def _shows_a_power(public: PublicView, result: Finding | Feed) -> bool:
    setup = public.setup
    names = (setup.reading(role) for role in setup.roles.values() if role.action or (role.named and role.abilities))
    return VISITED.matches(result) or NOT_VANILLA_TOWN.matches(result) or result.text in names
