"""In random lists of named roles, two games that differ in a secret look the same to whoever may not know it."""

import random
from copy import copy
from dataclasses import replace

import pytest

from engine import commands as cmd
from engine import events as ev
from engine.facts import Phase
from engine.notices import Briefing
from engine.rules.dice import Dice
from engine.rules.orders import legal_orders
from engine.setup.loading import parse_setup
from engine.simulation.stand_ins import pick_secret_moves, pick_use
from engine.views import seat_view
from tests.support import games as g
from tests.support.named import random_source
from tests.support.twins import PUBLIC, SILENCE, observe

SEEDS = range(120)


@pytest.fixture(scope="module")
def games():
    """Each some way into play."""
    found = []
    for seed in SEEDS:
        setup = parse_setup(random_source(random.Random(seed)))
        game = g.Game(setup, setup.sizes[0], seed)
        game.do(cmd.Start())
        g.play_out(game, "opening", seed % 4)
        found += [] if game.state.outcome else [game]
    return found


def own_orders(game, seat):
    dice, view = Dice(game.state.seed, f"orders-{seat}"), seat_view(game.state, seat)
    uses = [pick_use(seat, it, dice) for it in legal_orders(view).values() if it.targets and not it.group]
    orders = [cmd.Act(seat, use.target, use.second, use.ability, "hello") for use in uses]
    return [order for order in (*orders, cmd.SetFallback(seat, (0,))) if game.refusal(order) is None]


def who_sees_an_order(games, observer=observe):
    tried = set()
    for game in games:
        for seat in game.state.alive:
            for order in own_orders(game, seat):
                twin = copy(game)
                events = twin.do(order)
                # A death is public, and a team sees who is too busy to carry its kill.
                told = {event.seat for event in g.only(ev.Learned, events)}
                mates = game.state.members(game.state.group_of(seat) or "")
                blind = [] if g.only(ev.Died, events) else [PUBLIC, *(game.state.alive - {seat, *told, *mates})]
                tried.add(game.state.abilities(seat)[order.ability].role if isinstance(order, cmd.Act) else None)
                yield from (who for who in blind if observer(game, SILENCE, who) != observer(twin, twin.notices, who))
    assert len(tried) > 35


def test_nobody_sees_an_order_or_a_day_action_that_is_not_about_them(games):
    assert list(who_sees_an_order(games)) == []


def test_a_planted_leak_of_an_order_is_caught(games):
    assert next(who_sees_an_order(games, lambda game, *_: len(game.log))) == PUBLIC


def test_a_night_shows_town_only_who_died(games):
    compared = 0
    for idle in (copy(game) for game in games if game.state.phase.kind == "night"):
        busy, dice = copy(idle), Dice(idle.state.seed, "busy")
        for seat in sorted(idle.state.alive):
            for move in pick_secret_moves(seat_view(busy.state, seat), dice):
                if isinstance(move, cmd.Act):
                    busy.do(move)
        idle.end_phase()
        busy.end_phase()
        a, b = idle.state, busy.state
        if (a.flips, a.announced) == (b.flips, b.announced) and not (a.outcome or b.outcome):
            compared += 1
            assert observe(idle, idle.notices, PUBLIC) == observe(busy, busy.notices, PUBLIC)
            # One DM each, so that nobody's phone tells that they had news.
            assert [(type(it), it.view.seat) for it in busy.notices.seats] == [
                (Briefing, it.view.seat) for it in idle.notices.seats
            ]
    assert compared > 20


def dealt(setup, roles):
    game = g.Game(setup, len(roles))
    game.record(ev.Dealt(dict(enumerate(roles))), ev.PhaseBegan(Phase("night", 1)))
    return game


def test_a_card_and_its_menus_tell_nothing_of_who_holds_other_roles(games):
    compared = 0
    for game in games:
        setup, roles = game.state.setup, [role for _, role in sorted(game.state.roles.items())]
        first, second = random.Random(game.state.seed).sample(range(len(roles)), 2)
        swapped = list(roles)
        swapped[first], swapped[second] = roles[second], roles[first]
        a, b = dealt(setup, roles), dealt(setup, swapped)
        if a.state.announced != b.state.announced:
            continue
        for seat in set(range(len(roles))) - {first, second}:
            if not any(knows(a.state, seat, other) for other in (first, second)):
                compared += 1
                assert without_rooms(seat_view(a.state, seat)) == without_rooms(seat_view(b.state, seat))
    assert compared > 400


def knows(state, seat, other):
    """Whether the rules tell a seat of another at the deal."""
    is_traitor = state.role(seat).is_traitor and state.side(seat) == state.side(other)
    shares_a_chat = set(state.chats[seat]) & set(state.chats[other])
    return is_traitor or shares_a_chat or other in state.statuses.partners.get(seat, ())


def without_rooms(view):
    """A Neighborizer's room is drawn at random, so its number may differ without telling anything."""
    return replace(view, secrets=replace(view.secrets, chats=[replace(it, room=None) for it in view.secrets.chats]))
