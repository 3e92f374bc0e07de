"""Limits on when a power can be used. A holds the power."""

import pytest

from engine import events as ev
from engine.commands import Act, EndPhase, OrderKill, Remove, Sacrifice, Why
from engine.rules.dice import Dice
from engine.simulation.stand_ins import pick_secret_moves
from engine.views import full_view, seat_view, team_view
from tests.support import games as g
from tests.support.roles import order, play_night, table

REST = " blocker goon" + " townie" * 5


def holder(role="doctor", number=1, **keys):
    return table(role + REST, number=number, changes={f"roles.{role}.action.{k}": v for k, v in keys.items()})


def next_night(game, orders=""):
    play_night(game, orders)
    game.lynch(max(game.state.alive))


@pytest.mark.parametrize(
    ("keys", "usable"),
    [({}, [0, 1, 2, 3]), ({"nights": "odd"}, [1, 3]), ({"nights": "even"}, [0, 2]), ({"first_night": 2}, [2, 3])],
)
def test_the_nights_on_which_a_power_works(keys, usable):
    for number in range(4):
        game = holder(number=number, **keys)
        assert game.refusal(Act(0, 1)) == (None if number in usable else Why.NOT_TONIGHT)
        assert bool(seat_view(game.state, 0).targets) == (number in usable)
        assert game.refusal(Act(0, None)) is None


@pytest.mark.parametrize("role", ["doctor", "vigilante"])
def test_a_shot_is_spent_when_used_even_if_blocked(role):
    game, left = holder(role, shots=2), []
    for orders in ("A>D", "A>", "A>E B>A"):
        next_night(game, orders)
        left.append(seat_view(game.state, 0).stock)
    assert (left, game.refusal(Act(0, 1)), seat_view(game.state, 0).targets) == ([1, 1, 0], Why.NO_SHOTS, [])


def test_a_non_consecutive_power_rests_one_night_even_if_blocked():
    game = holder(non_consecutive=True)
    next_night(game, "A>D B>A")
    assert (game.refusal(Act(0, 1)), seat_view(game.state, 0).targets) == (Why.RESTING, [])
    next_night(game, "A>")
    assert game.refusal(Act(0, 1)) is None


def test_a_target_cannot_be_repeated_on_the_next_night():
    game = holder("driver", repeat_target=False)
    next_night(game, "A>BC")
    assert seat_view(game.state, 0).targets == [3, 4, 5, 6]
    assert [game.refusal(order(text)) for text in ("A>BD", "A>DC", "A>DE")] == [Why.SAME_TARGET, Why.SAME_TARGET, None]
    next_night(game)
    assert game.refusal(order("A>BC")) is None


@pytest.mark.parametrize("orders", ["", "A>D A>"])
def test_a_compulsive_player_who_names_nobody_gets_a_draw_from_the_seed(orders):
    game = holder(compulsive=True)
    expected = Dice(game.state.seed, "compulsion-1-0").shuffled(range(1, 8))[0]
    dawn = play_night(game, orders)
    assert dawn.events[0] == ev.Ordered(0, expected, drawn=True)
    assert [(deed.target, deed.drawn) for deed in dawn.deeds] == [(expected, True)]
    assert [note.drawn for note in game.notices.seats] == [(expected,), *[()] * 7]
    assert [type(note).__name__ for note in game.notices.hosts] == ["NightExplained"]


def test_a_compulsive_driver_is_drawn_two():
    game = holder("driver", compulsive=True)
    first, second = Dice(game.state.seed, "compulsion-1-0").shuffled(range(1, 8))[:2]
    assert play_night(game).events[0] == ev.Ordered(0, first, second, drawn=True)


def test_nothing_is_drawn_over_an_order_or_for_a_power_that_cannot_be_used():
    game = holder(compulsive=True, shots=1)
    assert [(deed.target, deed.drawn) for deed in play_night(game, "A>D").deeds] == [(3, False)]
    assert game.notices.seats[0].drawn == ()
    assert play_night(game).deeds == []
    assert play_night(holder(compulsive=True, nights="even")).deeds == []
    game = holder(compulsive=True, non_consecutive=True)
    assert [len(play_night(game).deeds) for _ in range(3)] == [1, 0, 1]


@pytest.mark.parametrize(
    ("role", "text", "why"),
    [
        ("driver", "A>B", Why.NEEDS_TWO),
        ("driver", "A>BB", Why.NEEDS_TWO),
        ("driver", "A>BA", Why.SELF_TARGET),
        ("driver", "A>BZ", Why.NO_SUCH_SEAT),
        ("doctor", "A>BC", Why.NEEDS_ONE),
    ],
)
def test_the_number_of_targets(role, text, why):
    assert holder(role).refusal(order(text)) is why


def test_a_second_target_is_shown_replaced_and_dropped_with_its_order():
    game = holder("driver")
    game.do(order("A>DE"))
    assert (seat_view(game.state, 0).second, full_view(game.state).seconds) == (4, {0: 4})
    game.do(order("A>"))
    assert game.state.seconds == {}
    game.do(order("A>DE"), Remove(4))
    assert (game.state.orders, game.state.seconds) == ({}, {})
    game.do(order("A>DF"), EndPhase())
    assert (game.state.seconds, game.state.last_targets) == ({}, {0: (3, 5)})


@pytest.mark.parametrize(("cast", "targets"), [("driver goon", []), ("driver goon townie", [1, 2])])
def test_a_driver_needs_two_passengers(cast, targets):
    assert seat_view(table(cast).state, 0).targets == targets


@pytest.mark.parametrize(("number", "why"), [(0, Why.NOT_TONIGHT), (1, None)])
def test_a_teams_kill_may_start_late(number, why):
    changes = {"groups.mafia.kill.first_night": 1, "groups.mafia.kill.sacrifice_as": ("cop",)}
    game = table("goon goon townie townie townie", number=number, changes=changes)
    assert [game.refusal(move) for move in (OrderKill(0, 2), Sacrifice(0, "cop"), OrderKill(0, None))] == [
        why,
        why,
        None,
    ]
    assert team_view(game.state, "mafia").targets == ([] if why else [2, 3, 4])


def test_masons_know_each_other_and_have_no_kill():
    game = table("mason goon mason townie townie")
    view = seat_view(game.state, 0)
    assert (view.team.members, view.team.targets, game.refusal(OrderKill(0, 1))) == ((0, 2), [], Why.NOT_IN_TEAM)


def test_a_stand_in_with_a_power_and_a_team_uses_both():
    game = table("hooker townie townie townie")
    game.do(*pick_secret_moves(seat_view(game.state, 0), Dice("00", "test")))
    assert (list(game.state.orders), list(game.state.team_orders), g.only(ev.Readied, game.log)) == (
        [0],
        ["mafia"],
        [ev.Readied(0, True)],
    )
