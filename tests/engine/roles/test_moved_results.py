"""A result that a bus or a redirect moved is judged true or false of the player named."""

import pytest

from tests.support.roles import night


@pytest.mark.parametrize(("mover", "move"), [("driver", "B>CD"), ("redirector", "B>AD")])
@pytest.mark.parametrize(
    ("investigator", "named", "reached", "orders", "heard", "false"),
    [
        ("cop", "townie", "goon", "", "Guilty", True),
        ("cop", "goon", "townie", "", "Innocent", True),
        ("cop", "townie", "doctor", "", "Innocent", False),
        ("cop", "goon", "goon", "", "Guilty", False),
        ("cop", "goon", "miller", "", "Guilty", False),
        ("cop", "townie", "godfather", "", "Innocent", False),
        ("cop", "godfather", "townie", "", "Innocent", True),
        ("cop", "godfather", "goon", "", "Guilty", False),
        ("cop", "miller", "townie", "", "Innocent", False),
        ("insane", "townie", "goon", "", "Innocent", False),
        ("insane", "townie", "doctor", "", "Guilty", True),
        ("rolecop", "doctor", "doctor", "", "Doctor", False),
        ("rolecop", "doctor", "townie", "", "Vanilla", True),
        ("tracker", "doctor", "doctor", "C>E D>E", "Visited E", False),
        ("tracker", "doctor", "doctor", "C>E D>F", "Visited F", True),
        ("tracker", "ninja", "townie", "C!E", "Visited No one", True),
    ],
)
def test_it_is_judged_against_the_player_named(mover, move, investigator, named, reached, orders, heard, false):
    dawn = night(f"{investigator} {mover} {named} {reached}", f"A>C {move} {orders}")
    (deed,) = (deed for deed in dawn.deeds if deed.seat == 0)
    assert (dawn.heard["A"], deed.target, deed.moved_to, deed.false) == (heard, 2, 3, false)


def test_no_result_is_not_a_false_one():
    dawn = night("cop driver townie goon jailer", "A>C B>CD E>C", {"roles.jailer.action.stops": ("investigate",)})
    assert (dawn.heard, any(deed.false for deed in dawn.deeds)) == ({"A": "No Result"}, False)


def test_a_guard_that_stops_no_kill_is_said_to_shield():
    dawn = night("cop driver townie goon jailer", "A>C B>CD E>C", {"roles.jailer.action.stops": ("investigate",)})
    assert dawn.reasons["A"] == "Jailer shielded the target."
