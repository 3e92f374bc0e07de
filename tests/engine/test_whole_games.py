"""Seeded games from the start to the end."""

import random
from copy import copy
from functools import reduce

import pytest

from engine import commands as cmd
from engine import events as ev
from engine.facts import PregameChoice
from engine.setup.pregame import all_picks, needs_prisoner
from engine.state import evolve
from tests.support import games as g
from tests.support.roles import UNNAMED

SIZES = [(name, players) for name in UNNAMED for players in g.load(name).sizes]


def check_finished(game):
    state = game.state
    assert state.outcome.kind in ("win", "draw")
    assert g.only(ev.GameEnded, game.log) == [game.log[-1]]
    assert reduce(evolve, game.log, game.start) == state
    assert state.outcome.winners == tuple(s for s in range(state.players) if state.role(s).side == state.outcome.side)


@pytest.mark.parametrize(("name", "players"), SIZES)
def test_games_of_every_size_end_and_replay(name, players):
    for seed in range(6 if len(g.load(name).sizes) < 10 else 1):
        switches = random.Random(seed).sample(list(g.load(name).house_rules), min(seed, len(g.load(name).house_rules)))
        game = g.Game(g.load(name, switches), players, seed)
        game.do(cmd.Start())
        g.play_out(game, f"size-{players}")
        check_finished(game)


@pytest.mark.parametrize("picks", all_picks(g.load("corruption")), ids=lambda picks: "-".join(picks.values()))
def test_games_under_every_fate_end_and_replay(picks):
    setup = g.load("corruption")
    for seed in range(9):
        game = g.Game(setup, 9, seed)
        game.do(cmd.Start())
        choice = PregameChoice(picks, seed if needs_prisoner(setup, picks) else None)
        game.end_phase(cmd.Choose(game.state.members("mafia")[0], choice))
        g.play_out(game, str(picks))
        check_finished(game)


def test_a_seed_gives_one_game():
    logs = []
    for seed in (1, 1, 2):
        game = g.Game(g.load("two-uc"), 20, seed)
        game.do(cmd.Start())
        g.play_out(game, "moves")
        logs.append(game.log)
    assert logs[0] == logs[1] != logs[2]


def random_night(name, rng):
    if name == "two-uc":
        game = g.two_uc("night", stock=1)
        team = rng.choice([cmd.OrderKill(g.MAF1, rng.randrange(4)), cmd.Sacrifice(g.MAF1, "medic")])
    else:
        fates = " ".join(rng.sample(g.CORRUPTION_ROLES[:4], 4))
        game = g.corruption("night", fates, prisoner=rng.randrange(6))
        team = cmd.OrderKill(g.GOON1, rng.randrange(4), rng.choice([g.GOON1, g.GOON2]))
    # The team has one order, so it counts as one sender.
    orders = [team, *(cmd.Act(seat, rng.randrange(6)) for seat in range(4))]
    return game, [order for order in orders if game.refusal(order) is None]


@pytest.mark.parametrize("name", ["two-uc", "corruption"])
def test_who_sent_their_order_first_never_matters(name):
    rng = random.Random(name)
    for _ in range(250):
        game, orders = random_night(name, rng)
        dawns = [copy(game).end_phase(*rng.sample(orders, len(orders))) for _ in range(5)]
        assert dawns[1:] == dawns[:-1], orders
