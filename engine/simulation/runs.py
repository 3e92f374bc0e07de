"""A run of numbered games. Each depends on the plan and its number alone, so a run can be split in any way."""

import hmac
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Literal

from engine.commands import Act, Choose, EndPhase
from engine.facts import PregameChoice
from engine.rules.dice import Dice
from engine.rules.orders import legal_orders
from engine.setup import Setup
from engine.setup.closed import unhosted
from engine.setup.pregame import all_picks, needs_prisoner
from engine.simulation.at_random import AtRandom, allies
from engine.simulation.evidence import Odds
from engine.simulation.informed import Informed
from engine.simulation.simulated_game import Policy, SimulatedGame

PolicyName = Literal["random", "informed"]


@dataclass(frozen=True, slots=True)
class RunPlan:
    setup: Setup
    sizes: tuple[int, ...]
    policy: PolicyName
    seed: int


Plan = RunPlan
"""Its released name."""


@dataclass(frozen=True, slots=True)
class Ending:
    players: int
    choice: int | None
    """An index into `all_picks`."""
    winners: frozenset[str]
    draw: bool


def play_games(plan: RunPlan, numbers: range) -> Counter[Ending]:
    """Games take the pre-game choices and the sizes in turn, so that each gets an equal share."""
    plan = replace(plan, setup=unhosted(plan.setup))
    choices = all_picks(plan.setup)
    odds = cache(partial(Odds, plan.setup))
    endings: Counter[Ending] = Counter()
    for number in numbers:
        turn, place = divmod(number, len(choices) or 1)
        players = plan.sizes[turn % len(plan.sizes)]
        seed = hmac.digest(str(plan.seed).encode(), str(number).encode(), "sha256")
        match, dice = SimulatedGame(plan.setup, players, seed), Dice(seed.hex(), "policy")
        if choices:
            _choose(match, choices[place], dice)
        policy: Policy = AtRandom(match, dice)
        if plan.policy == "informed":
            cards = match.public.line_up
            policy = Informed(match, dice, odds(players, None if cards is None else tuple(cards)))
        drawn = _play_out(match, policy, dice)
        choice, winners = match.reveal()
        endings[Ending(players, choices.index(choice.picks) if choice else None, frozenset(winners), drawn)] += 1
    return endings


def _choose(match: SimulatedGame, picks: dict[str, str], dice: Dice) -> None:
    public = match.public
    team = next((view.team for view in map(match.view, public.alive) if view.team), None)
    if team:
        others = [seat for seat in public.alive if seat not in team.members]
        prisoner = dice.pick(others or public.alive) if needs_prisoner(public.setup, picks) else None
        match.send(Choose(team.members[0], PregameChoice(picks, prisoner)))
    match.send(EndPhase())


def _play_out(match: SimulatedGame, policy: Policy, dice: Dice) -> bool:
    """Plays to the end, and says whether it was a draw."""
    while (public := match.public).outcome is None:
        if public.phase.kind == "day":
            accused = policy.choose_lynch()
            if public.setup.has_day_orders:
                _name_a_victim(match, accused, dice)
            match.lynch(accused)
        else:
            for order in (*policy.night_orders(), EndPhase()):
                match.send(order)
    return public.outcome.kind == "draw"


def _name_a_victim(match: SimulatedGame, accused: int, dice: Dice) -> None:
    """Someone who is about to be lynched makes any choice that they have not made, as a Vengeful would."""
    view = match.view(accused)
    for key, legal in legal_orders(view).items():
        targets = [seat for seat in legal.targets if seat not in allies(view)]
        if legal.ability.when == "choice" and targets and view.powers[key].named is None:
            match.send(Act(accused, dice.pick(targets), ability=key))
