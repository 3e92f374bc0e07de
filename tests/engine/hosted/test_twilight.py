"""The time between a hammer and its flip."""

import pytest

from engine import events as ev
from engine.commands import Act, Pardon, Remove, Suspend, Vote, Why
from engine.facts import NO_LYNCH, Phase, Verdict
from engine.rules.orders import legal_orders
from engine.views import public_view, seat_view
from tests.engine.hosted.tables import TWILIGHT, A, B, C, D, E, F, G, day, dead, host, restored
from tests.support import games as g

HAMMER = Verdict("majority", E)


def hammered(cast="Town Day Vigilante", changes=None):
    game = day(cast, TWILIGHT | (changes or {}))
    game.do(*(Vote(seat, E) for seat in (A, B, C, D)))
    return game


def test_a_hammer_holds_the_day_and_its_end_brings_the_flip():
    game = hammered()
    assert game.decisions[-1] == [ev.Voted(D, E), ev.Held(HAMMER)]
    view = public_view(game.state)
    assert (view.is_held, view.hammer, view.verdict, view.flips, restored(game)) == (
        True,
        HAMMER,
        HAMMER,
        (),
        game.state,
    )
    assert dead(game.end_phase()) == {E: "lynch"}
    assert (game.state.phase, game.state.is_held, game.state.hammer) == (Phase("night", 1), False, None)


def test_it_takes_no_votes_or_orders():
    game = hammered()
    assert [game.refusal(it) for it in (Vote(A, None), Vote(F, A), Act(A, F))] == [Why.TWILIGHT] * 3
    assert legal_orders(seat_view(game.state, A)) == {}


@pytest.mark.parametrize("command", [Remove(A), Suspend(A), host("kill", A)])
def test_the_hammer_and_its_count_stand_whatever_becomes_of_a_voter(command):
    game = hammered()
    game.do(command)
    assert public_view(game.state).votes == dict.fromkeys((A, B, C, D), E)
    events = game.end_phase()
    assert (events[0], dead(events)) == (ev.DayEnded(HAMMER), {E: "lynch"})


@pytest.mark.parametrize("command", [Pardon(F), Remove(F)])
def test_a_vote_that_did_not_count_at_the_hammer_never_does(command):
    game = day("Town Cop", TWILIGHT)
    game.do(Vote(F, A), Suspend(F), *(Vote(seat, E) for seat in (A, B, C, D)), command)
    assert public_view(game.state).votes == dict.fromkeys((A, B, C, D), E)


def test_a_lyncher_who_is_suspended_after_the_hammer_has_still_won():
    game = day("Lyncher", TWILIGHT)
    mark = game.state.statuses.marks[A]
    game.end_phase(*(Vote(seat, mark) for seat in (A, B, C, D)), Suspend(A))
    assert (game.state.statuses.fulfilled, game.state.suspended) == ({A}, {A})


def test_a_removal_cannot_hand_the_game_to_a_side_that_has_been_hammered():
    game = day("", TWILIGHT, rest=("Vanilla Townie", "Vanilla Townie", "Mafia Goon"))
    game.do(Vote(A, C), Vote(B, C), Remove(A))
    assert game.state.outcome is None
    game.end_phase()
    assert (game.state.outcome.side, game.state.is_held) == ("town", False)


def test_a_hammered_player_who_is_removed_dies_once():
    game = hammered()
    events = game.end_phase(Remove(E))
    assert (events[0], dead(events), len(game.state.flips)) == (ev.DayEnded(HAMMER), {}, 1)


def test_no_lynch_and_a_deadline_have_no_twilight():
    game = day("Town Cop", TWILIGHT)
    game.do(*(Vote(seat, NO_LYNCH) for seat in (A, B, C, D)))
    assert game.state.phase == Phase("night", 1)
    game = day("Town Cop", TWILIGHT | {"day.rule": "majority-else-plurality"})
    assert dead(game.end_phase(Vote(A, E))) == {E: "lynch"}


def test_a_hammer_by_a_death_or_by_a_secret_weight_has_one():
    game = day("Town Day Vigilante", TWILIGHT)
    assert game.do(Vote(A, E), Vote(B, E), Vote(C, E), Act(A, D))[-1] == ev.Held(HAMMER)
    game = day("Town Doublevoter", TWILIGHT)
    assert game.do(Vote(A, E), Vote(B, E), Vote(C, E))[-1] == ev.Held(HAMMER)


def test_a_compulsive_shot_at_the_deadline_that_brings_a_hammer_is_the_last():
    game = day("Town Day Compulsive Vigilante, Town Cop, Town Day Compulsive Vigilante", TWILIGHT)
    events = game.end_phase(*(Vote(seat, G) for seat in (C, D, E, F)))
    assert (dead(events), events[-1]) == ({B: "kill"}, ev.Held(Verdict("majority", G)))


def test_each_lynch_of_a_day_has_its_own():
    game = hammered(changes={"day.lynches": 2})
    game.end_phase()
    assert (game.state.phase, game.state.is_held, game.state.votes) == (Phase("day", 1, 2), False, {})
    assert g.only(ev.Held, game.do(Vote(A, D), Vote(B, D), Vote(C, D))) == [ev.Held(Verdict("majority", D))]
    assert dead(game.end_phase()) == {D: "lynch"}
