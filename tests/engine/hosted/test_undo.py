"""`history.undo` around held phases and a host's changes."""

from engine.commands import Act, EndPhase, Remove, Suspend, Vote
from engine.facts import Phase
from tests.engine.hosted.tables import CLOSED, REVIEW, TWILIGHT, A, B, C, D, E, F, day, dead, host, night


def before_and_after_a_hammer():
    game = day("Town Cop", TWILIGHT | REVIEW)
    game.do(Vote(A, E), Vote(B, E), Vote(C, E))
    before = game.state
    game.do(Vote(D, E))
    return before, game


def test_a_twilight_or_its_dusk_is_undone_with_the_hammer():
    for later in ([], [EndPhase()], [Remove(A), EndPhase()]):
        before, game = before_and_after_a_hammer()
        game.do(*later)
        game.undo()
        assert game.state == before


def test_a_removal_in_a_twilight_is_undone_alone():
    _, game = before_and_after_a_hammer()
    held = game.state
    game.do(Remove(A))
    game.undo()
    assert game.state == held


def test_a_dusk_without_a_twilight_does_not_reach_back_to_an_earlier_one():
    _, game = before_and_after_a_hammer()
    game.do(EndPhase(), EndPhase(), EndPhase(), Vote(A, B))
    before = game.state
    game.end_phase()
    game.undo()
    assert (game.state, before.phase) == (before, Phase("day", 2))


def test_a_dawn_goes_back_to_its_review_with_its_amendments_and_the_review_to_the_open_night():
    game = night("Town Cop", REVIEW)
    game.do(Act(A, F))
    open_night = game.state
    game.do(EndPhase(), host("add-death", B))
    reviewed = game.state
    game.end_phase()
    game.undo()
    assert game.state == reviewed
    assert dead(game.end_phase()) == {B: "host"}
    game.undo()
    game.undo()
    assert game.state == open_night


def test_a_hosts_kill_is_undone_with_the_changes_and_the_role_that_came_after_it():
    game = day("Town Cop", CLOSED)
    game.do(Vote(A, B), host("side", C, "mafia"))
    before = game.state
    game.do(host("kill", A), host("new-role", B, "Town Doctor"))
    game.undo()
    assert (game.state, "host-role-2" in game.state.setup.roles) == (before, False)


def test_a_suspension_does_not_outlast_the_undoing_of_its_players_revival():
    game = day("Town Cop")
    game.end_phase(Remove(A))
    game.do(host("revive", A), Suspend(A), Suspend(B))
    game.undo()
    assert dead(game.end_phase()) == {B: "disqualified"}
