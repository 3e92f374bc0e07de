"""What each audience can look up at any time."""

import random

import pytest

from engine import commands as cmd
from engine.events import DayEnded
from engine.facts import Finding, Leak, PregameChoice, TeamOrder, Verdict
from engine.game import decide
from engine.views import full_view, public_view, seat_view, team_view, told
from tests.support import games as g


def test_a_seat_sees_its_card_and_the_hosts_see_its_role():
    state = g.two_uc().state
    assert [seat_view(state, seat).card for seat in (g.UC, g.DUC)] == ["uc", "uc"]
    assert (full_view(state).roles[g.DUC], full_view(state).choice) == (
        "dumb-uc",
        PregameChoice({"option": "both-names"}),
    )


def test_the_targets_on_offer():
    game = g.two_uc("night", roles=("uc", "medic", "vigilante", "mafia", "civilian", "dumb-uc"))
    assert [seat_view(game.state, seat).targets for seat in (1, 2)] == [[0, 2, 3, 4, 5], []]
    game.end_phase(cmd.OrderKill(3, 5))
    game.end_phase()
    offered = [seat_view(game.state, seat).targets for seat in range(6)]
    assert offered == [[0, 1, 2, 3, 4], [0, 2, 3, 4], [0, 1, 3, 4], [], [], []]
    assert team_view(game.state, "mafia").targets == [0, 1, 2, 4]


def test_a_seat_tells_no_action_from_silence():
    game = g.two_uc("night")
    game.do(cmd.Act(g.UC, None), cmd.Act(g.DUC, g.CIV1), cmd.SetReady(g.MEDIC))
    views = [seat_view(game.state, seat) for seat in (g.UC, g.DUC, g.MEDIC)]
    seen = [(view.has_ordered, view.order, view.ready) for view in views]
    assert seen == [(True, None, False), (True, g.CIV1, False), (False, None, True)]


def test_only_living_members_see_the_teams_order():
    game = g.two_uc()
    game.lynch(g.MAF1)
    game.do(cmd.OrderKill(g.MAF2, g.UC))
    assert seat_view(game.state, g.MAF3).team.order == TeamOrder(g.MAF2, g.UC)
    assert seat_view(game.state, g.MAF3).team.living == [g.MAF2, g.MAF3]
    assert seat_view(game.state, g.MAF1).team.order is None
    assert seat_view(game.state, g.UC).team is None


def test_the_public_sees_how_the_day_would_end():
    game = g.two_uc()
    game.do(cmd.Vote(g.UC, g.MAF1), cmd.Vote(g.MAF1, g.UC))
    assert public_view(game.state).verdict == Verdict("tie")
    game.do(cmd.Vote(g.DUC, g.MAF1), cmd.Vote(g.MAF2, g.UC), cmd.Suspend(g.MAF2))
    assert public_view(game.state).verdict == Verdict("plurality", g.MAF1)


@pytest.mark.parametrize("setup", [g.two_uc, g.corruption])
def test_the_forecast_is_what_the_deadline_decides_whoever_is_silenced(setup):
    rng, outcomes = random.Random(1), set()
    for _ in range(150):
        game = setup()
        seats = rng.sample(sorted(game.state.alive), 8)
        game.do(*(cmd.Vote(voter, rng.choice(seats[:3])) for voter in seats[4:]))
        game.do(*map(cmd.Suspend, rng.sample(seats, rng.randrange(3))))
        forecast = public_view(game.state).verdict
        if decided := [e.verdict for e in decide(game.state, cmd.EndPhase()) if isinstance(e, DayEnded)]:
            assert decided == [forecast]
            outcomes.add(forecast.lynched is None)
    assert outcomes == {True, False}


def test_a_seat_keeps_what_it_was_told_and_the_dead_hear_no_more():
    game = g.two_uc("night")
    game.end_phase(cmd.Act(g.UC, g.CIV1))
    game.lynch(g.MAF1)
    game.end_phase(cmd.Act(g.UC, g.MAF2))
    assert told(game.state, game.log, g.UC) == [Finding(1, g.CIV1, "INNOCENT"), Finding(2, g.MAF2, "GUILTY")]
    assert told(game.state, game.log, g.MAF2) == [Leak(1, (g.CIV1,)), Leak(2, (g.MAF2,))]
    assert told(game.state, game.log, g.MAF1) == [Leak(1, (g.CIV1,))]
    assert told(game.state, game.log, g.DUC) == []


def test_the_public_sees_the_table_the_flips_and_the_suspended():
    game = g.two_uc()
    game.do(cmd.Remove(g.CIV1), cmd.Suspend(g.CIV2))
    view = public_view(game.state)
    assert (view.players, view.suspended, view.to_hammer) == (12, {g.CIV2}, None)
    assert [(flip.seat, flip.label) for flip in view.flips] == [(g.CIV1, "Regular Civ")]
    game.do(cmd.Conclude("draw"))
    assert (public_view(game.state).outcome.kind, public_view(game.state).suspended) == ("draw", set())


def test_a_removal_ends_a_suspension():
    game = g.two_uc()
    game.do(cmd.Suspend(g.CIV1), cmd.Suspend(g.CIV2), cmd.Remove(g.CIV1))
    assert public_view(game.state).suspended == {g.CIV2}


def test_the_public_sees_that_a_lead_is_no_majority():
    game = g.corruption()
    game.do(cmd.Vote(g.TOWN1, g.GOON1))
    assert public_view(game.state).verdict == Verdict("no-majority")


def test_a_seat_without_a_card_has_no_targets():
    game = g.Game(g.load("corruption"), 9)
    game.do(cmd.Start())
    assert [seat_view(game.state, seat).targets for seat in range(9)] == [[]] * 9


def test_a_dead_member_still_knows_the_team_and_its_choice():
    game = g.two_uc()
    game.lynch(g.MAF1)
    view = seat_view(game.state, g.MAF1)
    assert (view.team.group, view.team.members) == ("mafia", (g.MAF1, g.MAF2, g.MAF3))
    assert (view.team.choice, view.team.living) == (PregameChoice({"option": "both-names"}), [g.MAF2, g.MAF3])


def test_the_hosts_see_stock_the_teams_order_and_who_is_ready():
    game = g.two_uc("night", stock=2)
    game.do(cmd.OrderKill(g.MAF1, g.UC), cmd.SetReady(g.CIV1))
    view = full_view(game.state)
    assert (view.public.phase.kind, view.stock, view.ready) == ("night", {g.VIG: 2}, {g.CIV1})
    assert view.team_orders == {"mafia": TeamOrder(g.MAF1, g.UC)}
