"""Roles that a host deals by hand."""

from collections import Counter

import pytest

from engine import events as ev
from engine.commands import Start, Why
from engine.host_changes import Placed
from engine.rules.deal import decks_with
from tests.engine.hosted.tables import A, B, C, day, listed, restored
from tests.support import games as g

LINES = ("Town Cop", "Town Doctor", "Vanilla Townie", "Mafia Goon")


def deals(setup, placed, games):
    for seed in range(games):
        game = g.Game(setup, setup.sizes[0], seed)
        game.do(Start(placed=placed))
        yield game.state.roles


def test_the_placed_roles_are_recorded_and_dealt_with_the_rest():
    game = g.Game(listed(LINES), 4)
    placed, dealt, _ = game.do(Start(placed={C: "town-cop"}))
    assert (placed, type(dealt), list(dealt.roles)) == (Placed({C: "town-cop"}), ev.Dealt, [0, 1, 2, 3])
    assert (dealt.roles[C], sorted(dealt.roles.values())) == ("town-cop", sorted(game.state.setup.deck(4)))
    assert restored(game) == game.state


def test_the_other_seats_are_drawn_fairly():
    orders = Counter(tuple(roles.values()) for roles in deals(listed(LINES), {B: "mafia-goon"}, 300))
    assert (len(orders), {order[B] for order in orders}) == (6, {"mafia-goon"})
    assert all(30 < count < 70 for count in orders.values())


def test_a_semi_open_deal_is_drawn_from_the_decks_that_fit_at_their_own_odds():
    lots = {
        "usual": {"weight": 9, "gives": [{"town-cop": 1}]},
        "rare": {"weight": 1, "gives": [{"town-cop": 1, "town-doctor": 1}]},
        "none": {"weight": 30, "gives": [{}]},
    }
    deal = {"players": [4], "roles": {"mafia-goon": 1}, "fill": "vanilla-townie", "draws": [{"lots": lots}]}
    setup = listed(LINES, {"deals": [deal]})
    assert [len(decks_with(setup, 4, it)) for it in (["town-cop"], ["town-doctor"], ["town-cop"] * 2)] == [2, 1, 0]
    assert 15 < sum("town-doctor" in roles.values() for roles in deals(setup, {A: "town-cop"}, 300)) < 50


def test_ties_are_still_drawn():
    state = day("Town Lover, Town Lover, Lyncher").state
    assert (state.statuses.partners, state.side(state.statuses.marks[C])) == ({A: (B,), B: (A,)}, "town")


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (Start(placed={4: "town-cop"}), Why.NO_SUCH_SEAT),
        (Start(placed={-1: "town-cop"}), Why.NO_SUCH_SEAT),
        (Start(placed={A: "wizard"}), Why.BAD_DEAL),
        (Start(placed={A: "town-cop", B: "town-cop"}), Why.BAD_DEAL),
        (Start((B, "town-doctor"), {A: "town-cop"}), Why.BAD_DEAL),
    ],
)
def test_refusals(command, why):
    assert g.Game(listed(LINES), 4).refusal(command) == why


def test_a_setup_with_a_pregame_cannot_be_dealt_by_hand():
    assert g.Game(g.load("corruption"), 9).refusal(Start(placed={A: "goon"})) == Why.BAD_DEAL
