"""Which orders named roles may give, which they displace, and which are given for the silent."""

import pytest

from engine import events as ev
from engine.commands import Act, OrderKill, RefusedError, SetFallback, Why
from engine.facts import Order, TeamOrder
from engine.rules.orders import legal_orders, order_for
from engine.views import seat_view
from tests.support.games import only
from tests.support.seated import seated

GOON = 8
ACT_OR_KILL = {"night.act_or_kill": True}


@pytest.mark.parametrize(
    ("cast", "phase", "command", "why"),
    [
        ("Cop Doctor", "night", Act(0, 1), Why.WHICH_ABILITY),
        ("Even-Night Cop Doctor", "night", Act(0, 1), None),
        ("Even-Night Cop Even-Night Doctor", "night", Act(0, 1), Why.NOT_TONIGHT),
        ("Cop", "day", Act(0, 1), Why.NOT_NIGHT),
        ("Cop", "night", Act(0, 1, ability="doctor"), Why.NO_POWER),
        ("Cop", "night", Act(0, 1, 2), Why.NEEDS_ONE),
        ("Cop", "night", OrderKill(0, 1), Why.NOT_IN_TEAM),
        ("Day Cop", "night", Act(0, 1), Why.NOT_DAY),
        ("Day Cop Doctor", "night", Act(0, 1, ability="cop"), Why.NOT_DAY),
        ("Vengeful", "night", Act(0, 1), Why.NOT_DAY),
        ("Hunter", "night", Act(0, None), Why.NEEDS_ONE),
        ("Bus Driver", "night", Act(0, 1, 1), Why.NEEDS_TWO),
        ("Commuter", "night", Act(0, 1), Why.ONLY_SELF),
        ("Messenger", "night", Act(0, 1), Why.NEEDS_TEXT),
        ("Backup Cop", "night", Act(0, 1), Why.DORMANT),
        ("Novice Cop", "night", Act(0, 1), Why.TOO_EARLY),
        ("Compulsive Cop", "night", Act(0, None), Why.MUST_ACT),
        ("Compulsive Even-Night Cop", "night", Act(0, None), None),
        ("Compulsive Goon", "night", OrderKill(GOON, None), Why.MUST_ACT),
        ("Mafia Compulsive Cop", "night", OrderKill(0, None), None),
        ("Goon", "night", OrderKill(0, None, 1), Why.BAD_CARRIER),
        ("Goon", "night", Act(0, 1, ability="kill"), Why.NO_POWER),
    ],
)
def test_why_an_order_is_refused(cast, phase, command, why):
    assert seated(cast, phase).refusal(command) is why


@pytest.mark.parametrize(
    ("phase", "groups"),
    [
        ("day", {"cop": None, "hunter-choice": None, "vengeful-choice": None}),
        ("night", {"doctor": None, "hunter-choice": None, "kill": "mafia"}),
    ],
)
def test_each_phase_has_its_own_orders(phase, groups):
    view = seat_view(seated("Mafia Day Cop Doctor Hunter Vengeful", phase).state, 0)
    assert {key: it.group for key, it in legal_orders(view).items()} == groups


def test_only_a_messengers_order_keeps_its_text():
    state = seated("Messenger, Cop").state
    assert order_for(seat_view(state, 0), Act(0, 2, message="hi")) == Order(0, "messenger", (2,), 0, message="hi")
    assert order_for(seat_view(state, 1), Act(1, 2, message="hi")) == Order(1, "cop", (2,), 1)


@pytest.mark.parametrize(("first", "second"), [(Act(0, 1), OrderKill(GOON, 2, 0)), (OrderKill(GOON, 2, 0), Act(0, 1))])
def test_under_act_or_kill_the_later_order_is_refused_and_the_carrier_named(first, second):
    game = seated("Mafia Cop", changes=ACT_OR_KILL)
    with pytest.raises(RefusedError) as refused:
        game.do(first, second)
    assert (refused.value.why, refused.value.seat, game.refusal(first)) == (Why.ACT_OR_KILL, 0, None)


@pytest.mark.parametrize(("role", "target"), [("Multitasking Cop", 1), ("Commuter", 0)])
def test_act_or_kill_spares_the_multitasking_and_an_action_on_oneself(role, target):
    game = seated(f"Mafia {role}", changes=ACT_OR_KILL)
    game.do(OrderKill(0, 2), Act(0, target))
    assert game.refusal(OrderKill(0, 3)) is None


@pytest.mark.parametrize(
    ("cast", "first", "second", "displaces"),
    [
        ("Cop Doctor", "cop", "doctor", True),
        ("Multitasking Cop Doctor", "cop", "doctor", False),
        ("Witch", "witch-save", "witch-kill", False),
        ("Witch Cop", "witch-save", "cop", True),
        ("Cop", "cop", "cop", False),
    ],
)
def test_a_second_action_withdraws_the_first_unless_they_go_together(cast, first, second, displaces):
    events = seated(cast).do(Act(0, 1, ability=first), Act(0, 2, ability=second))
    assert list(events) == [ev.Ordered(0, None, ability=first)] * displaces + [ev.Ordered(0, 2, ability=second)]


def test_no_action_withdraws_every_action():
    game = seated("Multitasking Cop Doctor")
    game.do(Act(0, 1, ability="cop"), Act(0, 2, ability="doctor"), Act(0, None))
    assert [power.named for power in seat_view(game.state, 0).powers.values()] == [(), ()]


def test_silence_takes_the_first_legal_target_on_the_list_and_then_the_next_seat():
    game = seated("Townie, Compulsive Indecisive Visitor")
    assert only(ev.Ordered, game.end_phase(SetFallback(1, (5,)))) == [ev.Ordered(1, 5, drawn=True, ability="visitor")]
    game.end_phase()
    assert only(ev.Ordered, game.end_phase()) == [ev.Ordered(1, 2, drawn=True, ability="visitor")]


def test_a_compulsive_action_does_not_displace_one_that_was_ordered():
    assert only(ev.Ordered, seated("Compulsive Cop Doctor").end_phase(Act(0, 1, ability="doctor"))) == []


def test_a_compulsive_goon_kills_the_next_outsider_unless_the_team_has_named_one():
    cast = "Compulsive Goon, Goon"
    assert only(ev.TeamOrdered, seated(cast).end_phase()) == [ev.TeamOrdered("mafia", TeamOrder(0, 2, 0))]
    assert only(ev.TeamOrdered, seated(cast).end_phase(OrderKill(1, 5))) == []


def test_a_mandatory_kill_goes_to_a_member_who_is_not_using_an_action():
    game = seated("Mafia Cop, Mafia Cop", changes=ACT_OR_KILL | {"night.must_kill": True})
    (drawn,) = only(ev.Ordered | ev.TeamOrdered, game.end_phase(Act(0, 2), Act(1, 2)))
    assert (drawn.order.by, drawn.order.carrier, game.state.side(drawn.order.target)) == (GOON, GOON, "town")
