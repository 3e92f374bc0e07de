"""A night that is held for the host, and its draft."""

import pytest

from engine import events as ev
from engine.commands import Act, OrderKill, Pardon, Remove, SetFallback, SetReady, Start, Suspend, Why
from engine.draft import draft_of
from engine.facts import KILL, Phase, Reason
from engine.host_changes import Change
from engine.rules.orders import legal_orders
from engine.views import full_view, night_records, seat_view
from tests.engine.hosted.tables import REVIEW, A, B, C, D, E, F, day, dead, heard, host, night, restored
from tests.support import games as g


def test_the_deadline_holds_the_night_and_the_next_end_is_dawn():
    game = night("Town Cop", REVIEW)
    assert game.end_phase(Act(A, F), OrderKill(F, B)) == [ev.Held()]
    assert (game.state.is_held, restored(game)) == (True, game.state)
    events = game.end_phase()
    assert (dead(events), heard(events)) == ({B: "team-kill"}, {A: ["Guilty"]})
    assert (game.state.phase, game.state.is_held) == (Phase("day", 2), False)


def test_the_last_ready_holds_it_too_and_nothing_but_its_end_brings_dawn():
    game = night("Town Cop", REVIEW)
    assert game.do(*map(SetReady, range(6))) == [ev.Readied(F, True), ev.Held()]
    assert game.do(Suspend(A), Pardon(A)) == [ev.Pardoned(A)]


def test_a_suspension_delays_the_review_and_the_deadline_removes_the_player_first():
    game = night("Town Cop", REVIEW)
    game.do(SetReady(A), Suspend(A), *map(SetReady, range(1, 6)))
    assert not game.state.is_held
    events = game.end_phase()
    assert (dead(events), events[-1]) == ({A: "disqualified"}, ev.Held())


def test_it_takes_no_orders():
    game = night("Town Compulsive Cop", REVIEW)
    game.end_phase()
    commands = Act(A, B), Act(A, None), OrderKill(F, A), SetReady(A), SetFallback(A, (B,))
    assert [game.refusal(it) for it in commands] == [Why.NIGHT_CLOSED] * 5
    assert legal_orders(seat_view(game.state, A)) == {}


@pytest.mark.parametrize("meanwhile", [[], [Suspend(A)]])
def test_a_compulsive_order_is_drawn_even_for_a_player_who_is_suspended_in_the_review(meanwhile):
    game = night("Town Compulsive Vigilante", REVIEW)
    game.end_phase(SetFallback(A, (C,)))
    assert dead(game.end_phase(*meanwhile)) == {C: "kill"}
    assert len(game.state.suspended) == len(meanwhile)


def test_a_drawn_kill_can_be_amended():
    game = night("Town Cop", REVIEW | {"night.must_kill": True})
    game.end_phase()
    assert len(draft_of(game.state).record.deaths) == 1
    assert dead(game.end_phase(host("cancel", F, KILL))) == {}


def test_a_removal_in_the_review_leaves_the_win_to_the_night_that_was_played():
    game = night(
        "Town 1-shot Vigilante", REVIEW | {"sides.mafia.stock_holds_parity": False}, ("Vanilla Townie", "Mafia Goon")
    )
    game.end_phase(Act(A, C))
    game.end_phase(Remove(B))
    assert game.state.outcome.side == "town"


def test_night_0_is_reviewed_and_a_pregame_and_a_day_are_not():
    game = day("Town Cop", REVIEW | {"first_phase": "night"})
    assert game.end_phase(Act(A, F)) == [ev.Held()]
    assert draft_of(game.state).record.night == 0
    game = g.Game(g.load("corruption", changes=REVIEW), 9)
    game.end_phase(Start())
    game.end_phase()
    assert (game.state.phase, game.state.is_held) == (Phase("night", 1), False)


@pytest.mark.parametrize("changes", [None, REVIEW])
def test_a_draft_is_what_dawn_does(changes):
    game = night("Town Cop Neighborizer", changes)
    game.do(Act(A, D, None, "neighborizer"), OrderKill(F, B), host("add-death", C), host("tell", E, words="n"))
    draft = draft_of(game.state)
    assert (draft.view, draft.amendments, draft.outcome) == (full_view(game.state), [Change("add-death", C)], None)
    assert [seat for seat, _ in draft.record.deaths] == [B, C]
    assert (draft.record.deaths[1][1], draft.unresolved) == (Reason("host-killed"), [])
    assert [(it.target, it.code) for it in draft.news] == [(D, "joined-neighborhood")]
    while game.state.phase.kind == "night":
        game.end_phase()
    assert night_records(game.log) == [draft.record]


def test_a_draft_foresees_the_end_and_takes_the_suspended_to_be_pardoned():
    game = night("Town Vigilante", REVIEW)
    game.do(Act(A, F), Suspend(A))
    assert draft_of(game.state).outcome.side == "town"
