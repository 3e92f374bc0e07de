"""Natural Action Resolution among buses, blocks and redirects."""

from copy import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import events as ev
from engine.commands import Act, OrderKill, Sacrifice
from engine.facts import Deed, Finding, Reason
from tests.support import games as g
from tests.support.roles import load, night, table


@pytest.mark.parametrize(
    ("cast", "orders", "dead"),
    [
        pytest.param("goon driver", "A!C B>CD", "D", id="a bus moves a kill"),
        pytest.param("goon driver", "A!D B>CD", "C", id="both ways"),
        pytest.param("goon driver", "A!E B>CD", "E", id="and no other"),
        pytest.param("goon driver", "A!C B>CA", "A", id="even onto the killer"),
        pytest.param("goon driver doctor", "A!D B>DE C>D", "", id="the doctor follows"),
        pytest.param("goon driver blocker", "A!D B>DE C>B", "D", id="a blocked driver swaps nobody"),
        pytest.param("goon driver blocker blocker", "A!E B>EF C>B D>C", "F", id="unless the blocker is blocked"),
        pytest.param("goon driver blocker", "A!E B>AD C>D", "", id="a block is bussed onto the killer"),
        pytest.param("goon blocker blocker driver", "A!F B>A C>E D>BE", "F", id="or onto a blocker who seemed free"),
        pytest.param("goon blocker blocker driver", "A!F B>A C>B D>BE", "", id="or off one"),
        pytest.param(
            "goon blocker blocker driver blocker", "A!G B>A C>B D>BF E>D", "G", id="unless the bus is blocked"
        ),
        pytest.param("goon blocker blocker driver", "A!F B>C C>B D>BA", "F", id="a bus opens a loop of blocks"),
        pytest.param("goon driver driver", "A!D B>DE C>EF", "F", id="two buses go in seat order"),
        pytest.param("goon driver driver", "A!D B>EF C>DE", "E", id="the other way round"),
        pytest.param("goon driver driver blocker", "A!E B>EF C>FG D>H", "G", id="with a block elsewhere"),
        pytest.param("goon redirector", "A!C B>AD", "D", id="a redirect moves a carried kill"),
        pytest.param("goon redirector goon", "A!D B>CE", "D", id="only the carrier's"),
        pytest.param("vigilante redirector redirector", "A>D B>AE C>AF", "E", id="the first seat's redirect stands"),
        pytest.param("goon redirector driver", "A!D B>AE C>EF", "F", id="redirected and then bussed"),
        pytest.param("goon redirector driver", "A!D B>EF C>AE", "F", id="a redirect is bussed"),
        pytest.param("goon redirector driver", "A!D B>CF C>DE", "E", id="a bus is not redirected"),
        pytest.param("goon redirector redirector", "A!D B>AE C>BF", "E", id="nor is a redirect"),
        pytest.param("goon blocker redirector", "A!E B>D C>BA", "", id="a block is redirected"),
        pytest.param("goon blocker blocker redirector", "A!F B>A C>E D>CB", "F", id="onto a blocker who seemed free"),
        pytest.param("goon blocker redirector", "A!D B>C C>AE", "D", id="a blocked redirect"),
        pytest.param("goon blocker redirector", "A!D B>C C>BA", "D", id="in a loop a block beats a redirect"),
        pytest.param("hooker jailer", "A>B A!C B>A", "C", id="and a roleblock beats a jail"),
        pytest.param("jailer hooker", "B>A B!C A>B", "C", id="from either seat"),
        pytest.param("hooker blocker", "A>B A!C B>A", "", id="two roleblocks both land"),
        pytest.param("hooker jailer blocker", "A>B A!D B>A C>A", "", id="a loop is opened from outside"),
    ],
)
def test_who_dies(cast, orders, dead):
    assert night(cast, orders).dead == dead


def test_in_a_loop_a_bus_beats_a_block():
    dawn = night("goon driver blocker", "A!D B>BD C>B", {"roles.driver.action.self_target": True})
    assert (dawn.dead, [deed.seat for deed in dawn.deeds]) == ("B", [1, 2, 0])


def test_a_bus_below_a_loop_waits_for_it():
    # C and D are a loop. The block wins it, and so is never turned on the driver.
    dawn = night("goon driver blocker redirector", "A!E B>EF C>D D>CB")
    assert (dawn.dead, [deed.seat for deed in dawn.deeds]) == ("F", [2, 1, 3, 0])


def test_a_bus_does_not_wait_for_a_redirect_of_its_driver():
    assert [deed.seat for deed in night("driver redirector", "A>CD B>AE").deeds] == [0, 1]


def test_a_loop_of_three_is_found():
    dawn = night("jailer jailer blocker", "A>B B>C C>A")
    assert [(deed.seat, deed.reason == Reason("took-effect")) for deed in dawn.deeds] == [
        (2, True),
        (0, False),
        (1, True),
    ]


def test_a_moved_result_bears_the_name_that_was_chosen():
    assert night("cop driver townie goon", "A>C B>CD D!C").deeds == [
        Deed(1, "swap", 2, Reason("took-effect"), second=3),
        Deed(3, "kill", 2, Reason("died"), moved_to=3, ability="kill"),
        Deed(
            0,
            "check",
            2,
            Reason("side-is", {"side": "Mafia", "bias": "sane"}),
            Finding(1, 2, "Guilty"),
            false=True,
            moved_to=3,
        ),
    ]


def test_a_cop_who_is_bussed_onto_themselves_gets_a_verdict():
    assert night("cop driver goon", "A>C B>CA").heard == {"A": "Innocent"}


def test_a_sacrifice_is_neither_bussed_nor_guarded():
    changes = {"groups.mafia.kill.sacrifice_as": ("cop",)}
    game = table("goon goon driver bodyguard townie townie townie", changes=changes)
    events = game.end_phase(Sacrifice(0, "cop"), Act(2, 1, 4), Act(3, 0))
    assert g.only(ev.NightEnded, events)[0].deeds[-1].reason == Reason(
        "died-in-disguise", {"flip": "Cop", "how": "died"}
    )
    events = table("goon goon driver townie townie townie", changes=changes).end_phase(
        Sacrifice(0, "cop"), Act(2, 0, 4)
    )
    assert [(death.flip.seat, death.flip.label) for death in g.only(ev.Died, events)] == [(0, "Cop")]


def test_fixed_steps_take_the_place_of_the_golden_rule():
    steps = ("bus", "block", "redirect", "protect", "greet", "team-kill", "kill", "investigate")
    assert night("goon driver blocker", "A!D B>DE C>B", {"night.order": steps}).dead == "E"


MEDDLERS = ["driver", "redirector", "blocker", "jailer", "hooker"]
CASTS = st.lists(st.sampled_from(MEDDLERS) | st.sampled_from(list(load().roles)), min_size=5, max_size=9)


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(CASTS, st.randoms(use_true_random=True))
def test_the_order_of_sending_never_matters_and_every_order_has_its_reason(cast, rng):
    game = table(" ".join(["goon", *cast]))
    seats = range(len(cast) + 1)
    tries = [OrderKill(0, rng.choice(seats))]
    for seat in seats:
        first, second = rng.sample(seats, 2)
        tries += [Act(seat, first), Act(seat, first, second)]
    orders = [order for order in tries if game.refusal(order) is None]
    dawns = [copy(game).end_phase(*rng.sample(orders, len(orders))) for _ in range(3)]
    assert dawns[1:] == dawns[:-1]
    chosen = [deed for deed in g.only(ev.NightEnded, dawns[0])[0].deeds if deed.reason and not deed.drawn]
    assert sorted((deed.seat, deed.target) for deed in chosen) == sorted((order.seat, order.target) for order in orders)


def test_a_bus_that_goes_second_is_not_moved_by_the_first():
    deeds = night("driver blocker townie driver", "A>CD B>D D>CE").deeds
    assert [(deed.seat, deed.moved_to) for deed in deeds] == [(0, None), (3, None), (1, 4)]


def test_a_redirect_that_goes_second_is_not_redirected_by_the_first():
    deeds = night("redirector redirector blocker blocker", "A>BE B>FG C>B D>C").deeds
    assert [(deed.seat, deed.moved_to) for deed in deeds] == [(0, None), (3, None), (2, None), (1, None)]


def test_a_target_is_drawn_for_a_compulsive_player_in_any_seat():
    assert [(deed.seat, deed.drawn) for deed in night("townie limited", "").deeds] == [(1, True)]
