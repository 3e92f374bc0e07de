"""The notices and the story's chapters for held phases and a host's changes."""

import pytest

from engine import history
from engine import notices as told
from engine.commands import Act, EndPhase, OrderKill, TakeBack, Vote
from engine.host_changes import Change
from engine.story import chapters
from tests.engine.hosted.tables import REVIEW, TWILIGHT, A, B, C, D, E, F, G, day, host, night
from tests.support import games as g


def kinds(notices):
    return [type(notice) for notice in notices]


def to_seats(game):
    return [(type(notice), notice.view.seat) for notice in game.notices.seats]


def test_a_twilight_tells_town_of_the_hammer_and_its_end_of_the_flip():
    game = day("Town Cop", TWILIGHT)
    game.do(*(Vote(seat, E) for seat in (A, B, C, D)))
    assert (kinds(game.notices.public), game.notices.seats) == ([told.VoteCast, told.PhaseHeld], [])
    assert game.notices.public[1].view.hammer.lynched == E
    game.end_phase()
    closed, _ = game.notices.public
    assert (closed.flip.seat, len(closed.view.votes)) == (E, 4)


def test_a_review_and_its_amendments_tell_players_only_that_it_has_begun():
    game = night("Town Cop", REVIEW)
    game.end_phase(Act(A, F), OrderKill(F, B))
    assert (kinds(game.notices.public), game.notices.seats, game.notices.teams) == ([told.PhaseHeld], [], [])
    for command in (host("add-death", C), host("result", A, "cop", words="n"), TakeBack(0)):
        game.do(command)
        assert game.notices == told.Notices([], [], [], [])


def test_a_kill_and_a_revival_are_public():
    game = day("Town Cop")
    game.do(Vote(B, A), host("kill", A))
    (removed,) = game.notices.public
    assert ([flip.seat for flip in removed.flips], removed.lost_votes, to_seats(game)) == (
        [A],
        (B,),
        [(told.Briefing, A)],
    )
    game.do(TakeBack(0))
    (revived,), (changed,) = game.notices.public, game.notices.seats
    assert (revived.seats, A in revived.view.alive, changed.view.seat, changed.is_revived) == ((A,), True, A, True)


def test_a_revival_that_is_taken_back_is_not_mistaken_for_the_lynch_that_it_brings():
    game = day("Town Cop, Town Doctor")
    game.lynch(A)
    game.do(EndPhase(), host("revive", A), *(Vote(seat, E) for seat in (B, C, D)), host("kill", F), TakeBack(0))
    removed, closed, _ = game.notices.public
    assert ([flip.seat for flip in removed.flips], closed.flip.seat) == ([A], E)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (host("give-shot", A, "cop"), [(told.SeatChanged, A)]),
        (host("take-shot", A, "cop"), [(told.SeatChanged, A), (told.OrderLost, A)]),
        (host("give-shot", B, "bulletproof"), []),
        (host("side", C, "mafia"), [(told.SeatChanged, C)]),
        (host("join", C, "mafia"), [(told.SeatChanged, C)]),
        (host("role", C, "town-1-shot-cop"), [(told.SeatChanged, C)]),
        (host("tell", C, words="n"), [(told.Told, C)]),
    ],
)
def test_a_private_change_is_told_to_its_subject_if_they_could_see_it(command, expected):
    game = night("Town 1-shot Cop, Town 1-shot Bulletproof")
    game.do(Act(A, G), command)
    assert (to_seats(game), game.notices.public, game.notices.teams) == (expected, [], [])
    assert all(it.by_a_change for it in g.only(told.OrderLost, game.notices.seats))
    assert not any(it.is_revived for it in g.only(told.SeatChanged, game.notices.seats))


def test_a_kill_that_ends_the_day_tells_an_heir_once():
    game = day("Town Universal Backup, Town Cop, Town Doctor")
    game.do(*(Vote(seat, E) for seat in (A, C, D, F)), host("kill", B))
    assert to_seats(game) == [(told.Briefing, seat) for seat in range(8)]


def test_the_story_has_each_change_in_its_phase():
    game = day("Town Cop", REVIEW)
    game.do(host("kill", B), EndPhase(), TakeBack(0), EndPhase(), host("add-death", C), EndPhase())
    first, second, third = chapters(game.start, history.standing(game.log))
    assert (first.changes, third.changes) == ([(Change("kill", B), False)], [])
    assert second.changes == [(Change("kill", B), True), (Change("add-death", C), False)]
    assert [[flip.seat for flip, _ in it.deaths] for it in (first, second)] == [[B], [C]]
    assert (second.resolved, third.alive) == (True, (A, B, D, E, F))
