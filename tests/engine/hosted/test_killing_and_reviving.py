"""A host's kill, revival and note, and taking each back."""

import pytest

from engine import events as ev
from engine.commands import Act, CloseGasp, Conclude, OrderKill, RefusedError, Remove, Start, TakeBack, Vote, Why
from engine.facts import Flip, Leak, Phase, Reason
from engine.host_changes import Change, HostChanged, HostUndid, Revived
from engine.views import seat_view, told
from tests.engine.hosted.tables import A, B, C, D, E, F, G, day, dead, heard, host, night, restored
from tests.support import games as g

DAY_1 = Phase("day", 1)


def test_a_kill_flips_like_a_day_shot_and_drops_the_votes_by_and_on_its_victim():
    game = day("Town Bulletproof")
    events = game.do(Vote(A, B), Vote(C, A), Vote(D, B), host("kill", A))
    assert events == [
        HostChanged(Change("kill", A), deaths=(A,)),
        ev.Died(Flip(A, "Town Bulletproof", None, DAY_1, "sudden"), "host", Reason("host-killed"), False),
        ev.VoteDropped(A),
        ev.VoteDropped(C),
    ]
    assert game.state.votes == {D: B}


def test_a_kill_takes_lovers_and_a_hunters_choice_and_taking_it_back_returns_them_all():
    game = day("Town Lover, Town Lover Hunter")
    game.do(Act(B, C))
    assert dead(game.do(host("kill", A))) == {A: "host", B: "follows", C: "follows"}
    assert game.do(TakeBack(0)) == [HostUndid(0), Revived(A), Revived(B), Revived(C)]
    assert (len(game.state.alive), game.state.flips) == (7, ())


def test_a_kill_can_bring_a_hammer_or_end_the_game():
    game = day("")
    game.do(Vote(A, E), Vote(B, E), host("kill", D))
    assert game.state.phase == DAY_1
    assert dead(game.do(host("kill", C))) == {C: "host", E: "lynch"}
    assert game.state.outcome.side == "town"
    assert game.refusal(TakeBack(1)) == Why.GAME_OVER


def test_in_two_uc_a_kill_by_day_gives_a_last_gasp_and_like_a_removal_no_stock():
    game = g.two_uc()
    game.do(host("kill", g.MEDIC))
    assert (game.state.gasps, game.state.stock) == ({g.MEDIC}, {g.VIG: 0})
    game.do(TakeBack(0))
    assert game.state.gasps == set()


def test_the_revived_have_the_stock_that_they_died_with_and_no_second_gasp():
    game = g.two_uc(stock=2)
    game.do(host("kill", g.VIG), CloseGasp(g.VIG, used=True))
    assert restored(game) == game.state
    assert game.do(host("revive", g.VIG)) == [HostChanged(Change("revive", g.VIG)), Revived(g.VIG)]
    assert (game.state.stock, game.state.buried_stock, game.state.flips) == ({g.VIG: 2}, {}, ())
    game.do(host("kill", g.VIG))
    assert game.state.gasps == set()


def test_the_revived_can_act_with_the_shots_that_they_had_left():
    game = night("Town 2-shot Vigilante")
    game.end_phase(Act(A, B), OrderKill(F, A))
    game.end_phase(host("revive", A))
    assert game.state.holding(A).charges == {"vigilante": 1}
    assert dead(game.end_phase(Act(A, C))) == {C: "kill"}


def test_taking_back_a_revival_restores_the_first_death():
    game = day("Jester")
    game.lynch(A)
    flips = game.state.flips
    events = game.do(host("revive", A), TakeBack(0))
    (died,) = g.only(ev.Died, events)
    assert died == ev.Died(
        Flip(A, "Jester", None, Phase("night", 1), "sudden"), "host", Reason("revival-undone"), False
    )
    assert game.state.flips == flips
    game.do(Conclude("draw"))
    assert game.state.outcome.winners == (A,)


def test_taking_back_a_revival_drops_the_orders_that_name_the_player():
    game = night("Town Cop")
    game.do(Remove(B), host("revive", B), Act(A, B))
    assert g.only(ev.OrderDropped, game.do(TakeBack(0))) == [ev.OrderDropped(A, "cop")]


def test_deaths_and_revivals_are_taken_back_from_the_last():
    game = day("Town Cop")
    game.do(host("kill", A), host("revive", A), host("kill", A))
    assert [game.refusal(TakeBack(it)) for it in range(3)] == [Why.MOVED_ON, Why.MOVED_ON, None]
    game.do(host("revive", A))
    assert [game.refusal(TakeBack(it)) for it in range(4)] == [Why.MOVED_ON] * 3 + [None]
    game.do(TakeBack(3), TakeBack(2), TakeBack(1), TakeBack(0))
    assert (len(game.state.alive), [made.is_undone for made in game.state.changes]) == (6, [True] * 4)


def test_a_revival_hides_no_member_of_a_chat_from_the_living_and_shows_none_to_the_dead():
    game = day("Town Neighbor, Town Neighbor")
    game.do(host("kill", C), host("kill", A), host("join", D, "neighbors"), host("revive", C))
    assert [seat_view(game.state, seat).secrets.chats[0].members for seat in (A, B)] == [(A, B), (A, B, D)]
    game.do(host("revive", A))
    assert [seat_view(game.state, seat).secrets.chats[0].members for seat in (A, B)] == [(A, B, D)] * 2


def test_a_revived_member_hears_the_teams_news_again():
    game = g.two_uc()
    game.end_phase(host("kill", g.MAF1))
    game.end_phase(Act(g.UC, g.CIV1))
    game.end_phase(host("revive", g.MAF1))
    game.end_phase(Act(g.UC, g.CIV2))
    assert told(game.state, game.log, g.MAF1) == [Leak(2, (g.CIV2,))]


def test_a_note_reaches_the_living_or_the_dead_and_taking_it_back_says_so():
    game = day("Town Cop")
    assert heard(game.do(host("tell", A, words="n1"))) == {A: ["From the host: n1"]}
    assert heard(game.do(Remove(B), host("tell", B, words="n2"))) == {B: ["From the host: n2"]}
    assert heard(game.do(TakeBack(0))) == {A: ["The host takes this back: n1"]}
    assert [it.unasked for it in told(game.state, game.log, A)] == [True, True]


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (host("kill", -1), Why.NO_SUCH_SEAT),
        (host("kill", G), Why.NO_SUCH_SEAT),
        (host("kill", B), Why.TARGET_DEAD),
        (host("side", B, "mafia"), Why.TARGET_DEAD),
        (host("revive", A), Why.NOT_DEAD),
        (host("tell", A), Why.NEEDS_TEXT),
        (host("kill", A, words="n"), Why.NEEDS_TEXT),
        (host("add-death", A), Why.NOT_NIGHT),
        (TakeBack(-1), Why.NOTHING_TO_UNDO),
        (TakeBack(0), Why.NOTHING_TO_UNDO),
        (TakeBack(1), Why.NOTHING_TO_UNDO),
    ],
)
def test_refusals(command, why):
    game = day("Town Cop")
    game.do(Remove(B), host("tell", A, words="n"), TakeBack(0))
    assert game.refusal(command) == why


def test_nobody_is_killed_in_the_middle_of_a_night():
    assert night("").refusal(host("kill", A)) == Why.NOT_DAY


def test_nothing_is_changed_before_the_deal():
    game = g.Game(g.load("corruption"), 9)
    assert game.refusal(host("kill", A)) == Why.NOT_STARTED
    game.do(Start())
    assert [game.refusal(it) for it in (host("kill", A), TakeBack(0))] == [Why.NOT_DEALT] * 2


def test_taking_back_a_note_to_the_dead_leaves_them_as_they_were():
    game = day("Town Cop")
    _, learned = game.do(Remove(B), host("tell", B, words="n"), TakeBack(0))
    assert (learned.seat, learned.finding.target) == (B, B)


def test_a_kill_stands_once_its_victim_has_been_revived_and_died_again():
    game = day("Town Cop")
    game.do(host("kill", A), host("kill", B), host("tell", B, words="n"), host("revive", A), Remove(A))
    assert [game.refusal(TakeBack(it)) for it in (0, 1)] == [Why.MOVED_ON, None]


@pytest.mark.parametrize(
    ("command", "seat"), [(host("revive", A), A), (host("add-death", B), B), (host("redirect", A, "cop", B), B)]
)
def test_a_refusal_names_the_player_at_fault(command, seat):
    game = night("Town Cop")
    game.do(Remove(B))
    with pytest.raises(RefusedError) as refusal:
        game.do(command)
    assert refusal.value.seat == seat
