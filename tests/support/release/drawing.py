"""Draws the games and nights that are pinned. It runs against the release, and marks what its faults touch."""

import random
from dataclasses import astuple
from itertools import count

from engine import events as ev
from engine.dice import Dice
from engine.facts import NO_LYNCH
from engine.pregame import all_picks, needs_prisoner
from engine.stand_ins import pick_action, pick_secret_moves, pick_vote
from engine.views import seat_view
from tests.support.release.outcomes import Playing, setup_of

GAMES_PER_SETUP = 6
CASES_PER_SETUP = 25
CASES_PER_VARIANT = 120
GASPS = {"conduct.last_gasp_minutes": 60}
EVERY_ROLE_VARIANTS = [
    {},
    {"night.results_to_dead": True, "flips": "side", **GASPS},
    {
        "flips": "none",
        "groups.mafia.kill.carried": False,
        "roles.strongman.strongman": False,
        "roles.ninja.ninja": False,
        **GASPS,
    },
    {"groups.mafia.kill.sacrifice_as": ["townie", "cop"], "roles.vigilante.action.shots": 1, **GASPS},
    {"roles.miller.flips_as": "Goon", "roles.macho.flips_as": "Godfather", **GASPS},
    {"night.order": ["bus", "block", "redirect", "protect", "greet", "team-kill", "kill", "investigate"]},
    {"night.order": ["block", "bus", "redirect", "protect", "kill", "team-kill", "greet", "investigate"]},
    {
        "night.order": ["kill", "redirect", "block", "bus", "investigate", "protect", "team-kill", "greet"],
        "roles.killer.action.fires_when_killed": True,
    },
]


class _UnclearError(Exception):
    """The released facts do not say whether mending a fault changes this case."""


class _Case(Playing):
    def __init__(self, head, texts):
        super().__init__(head, texts)
        self.pinned = head | {"steps": [], "faults": []}

    @property
    def is_over(self):
        """A case stops at a step that a fault touches, since all that follows would depend on it."""
        return self.state.outcome or self.pinned["faults"]

    def do(self, *command):
        if self.pinned["faults"]:
            return
        before, decided = self.state, len(self.decisions)
        self.pinned["steps"].append([list(command), self.send(list(command))])
        events = self.decisions[-1] if len(self.decisions) > decided else []
        rules = {"dead-carrier": _dead_carrier_kills, "telling-gasp": _gasp_belies_the_flip}
        self.pinned["faults"] = [name for name, touches in rules.items() if touches(before, events)]

    def order(self, command):
        self.do(type(command).__name__, *astuple(command))


def _dead_carrier_kills(state, events):
    steps, deaths = state.setup.night.order, [event for event in events if isinstance(event, ev.Died)]
    if steps == "natural" or "kill" not in steps or steps.index("kill") > steps.index("team-kill"):
        return False
    shot = {death.flip.seat for death in deaths if death.cause == "kill"}
    if not any(order.carrier in shot for order in state.team_orders.values()):
        return False
    if not any(death.cause == "team-kill" for death in deaths):
        # A kill that took no life may still have been seen, moved or absorbed.
        raise _UnclearError
    return True


def _gasp_belies_the_flip(state, events):
    setup = state.setup
    enemies = {role.flip for role in setup.roles.values() if role.side != setup.town}
    gasping = (event.flip for event in events if isinstance(event, ev.Died) and event.last_gasp)
    return any(flip.label in enemies and state.role(flip.seat).side == setup.town for flip in gasping)


def _head(name, texts, rng, changes):
    head = {"setup": name, "house_rules": [], "changes": changes, "seed": rng.randrange(1000)}
    setup = setup_of(head, texts)
    rules = [rng.choice(list(setup.house_rules))] if setup.house_rules and rng.random() < 0.5 else []
    return head | {"house_rules": rules, "players": rng.choice(setup.sizes)}


def _choice(setup, players, rng):
    picks = rng.choice(all_picks(setup))
    return [picks, rng.randrange(players) if needs_prisoner(setup, picks) else None]


def _stray_command(state, rng):
    """Drawn with no regard for the rules, so most are refused."""
    seat, target, other = (rng.randrange(state.players + 1) for _ in range(3))
    return rng.choice(
        [
            ["Vote", seat, rng.choice([target, seat, NO_LYNCH, None])],
            ["Act", seat, rng.choice([target, seat, None])],
            ["Act", seat, target, other],
            ["OrderKill", seat, target, rng.choice([other, None])],
            ["Sacrifice", seat, rng.choice(list(state.setup.roles))],
            ["SetReady", seat, False],
            ["CloseGasp", rng.choice([seat, *sorted(state.gasps)]), rng.random() < 0.5],
        ]
    )


def _host_command(state, rng):
    seat = rng.randrange(state.players)
    pardon = ["Pardon", min(state.suspended, default=seat)]
    ending = ["Conclude", rng.choice(["win", "draw", "stopped"]), rng.choice([*state.setup.sides, None])]
    return rng.choices([["Suspend", seat], pardon, ["Remove", seat], ["Undo"], ["Start"], ending], [5, 5, 4, 5, 1, 1])[
        0
    ]


def _game(name, texts, number):
    rng = random.Random(f"game {name} {number}")
    case = _Case(_head(name, texts, rng, {}), texts)
    setup, players, dice = case.state.setup, case.state.players, Dice(case.state.seed, "pins")
    case.do("Start", *([[0, rng.choice(setup.possible_cards(players))]] if number == 0 else []))
    if setup.pregame and number % 2:
        case.do("Choose", case.state.members(setup.pregame.group)[0], _choice(setup, players, rng))
    while not case.is_over:
        phase = case.state.phase
        for seat in dice.shuffled(sorted(case.state.alive)):
            if rng.random() < 0.15:
                case.do(*_stray_command(case.state, rng))
            if number % 3 == 2 and rng.random() < 0.1:
                case.do(*_host_command(case.state, rng))
            if case.state.phase == phase and rng.random() < 0.9:
                view = seat_view(case.state, seat)
                for command in [pick_vote(view, dice)] if phase.kind == "day" else pick_secret_moves(view, dice):
                    case.order(command)
        if case.state.phase == phase:
            case.do("EndPhase")
    case.do("EndPhase")
    return case.pinned


def games(names, texts):
    return [_game(name, texts, number) for name in names for number in range(GAMES_PER_SETUP)]


def _stage(head, texts, rng):
    """A real deal, or for the setup with every role a small cast, so that its orders meet."""
    setup, choice = setup_of(head, texts), None
    if head["setup"] == "every-role":
        mafia = [key for key, role in setup.roles.items() if role.group == "mafia"]
        others = [key for key in setup.roles if key not in mafia]
        pushy = ["vigilante", "killer", "blocker", "jailer", "driver", "redirector", "bodyguard", "watcher", "miller"]
        roles = rng.choices(mafia, k=rng.randint(1, 2)) + rng.choices(others, k=rng.randint(3, 6))
        roles += rng.choices(pushy, k=rng.randint(1, 3))
        rng.shuffle(roles)
    else:
        dealing = Playing(head, texts)
        dealing.send(["Start"])
        if setup.pregame:
            choice = _choice(setup, head["players"], rng)
            dealing.send(["Choose", dealing.state.members(setup.pregame.group)[0], choice])
            dealing.send(["EndPhase"])
        roles = [dealing.state.roles[seat] for seat in range(head["players"])]
    stocked = [seat for seat, role in enumerate(roles) if getattr(setup.roles[role].action, "is_stocked", False)]
    stock = [[seat, rng.randrange(3)] for seat in stocked]
    return {"roles": roles, "choice": choice, "stock": stock, "night": rng.randrange(3)}


def _night(case, rng, dice):
    for seat in sorted(case.state.alive):
        view, setup = seat_view(case.state, seat), case.state.setup
        if view.targets and rng.random() < 0.9:
            case.order(pick_action(view, dice))
        if view.action and rng.random() < 0.1:
            case.do("Act", seat, *rng.choices(range(case.state.players), k=1 + view.action.takes_two))
        if view.team and view.team.targets and not view.team.order and rng.random() < 0.8:
            disguises = setup.groups[view.team.group].kill.sacrifice_as
            if disguises and rng.random() < 0.3:
                case.do("Sacrifice", seat, rng.choice(disguises))
            else:
                case.do("OrderKill", seat, rng.choice(view.team.targets), rng.choice(view.team.living))
    if rng.random() < 0.3:
        case.do(*_stray_command(case.state, rng))
    case.do("EndPhase")


def _nights(name, texts, changes, wanted):
    """Each case has up to two nights, since some limits look at the night before."""
    cases = []
    for number in count():
        rng = random.Random(f"night {name} {changes} {number}")
        head = _head(name, texts, rng, changes)
        stage = _stage(head, texts, rng)
        case, dice = (
            _Case(head | {"stage": stage, "players": len(stage["roles"])}, texts),
            Dice(f"{number:08x}", "pins"),
        )
        try:
            _night(case, rng, dice)
            if not case.is_over and rng.random() < 0.7:
                case.do("EndPhase")
                _night(case, rng, dice)
        except _UnclearError:
            continue
        cases.append(case.pinned)
        if len(cases) == wanted:
            break
    return cases


def nights(names, texts):
    plans = [(name, {}, CASES_PER_SETUP * (4 if name in ("two-uc", "corruption") else 1)) for name in names]
    plans += [("every-role", changes, CASES_PER_VARIANT) for changes in EVERY_ROLE_VARIANTS]
    return [case for name, changes, wanted in plans for case in _nights(name, texts, changes, wanted)]
