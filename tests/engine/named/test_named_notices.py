"""What each audience is told as a game of named roles goes on."""

from engine import notices as n
from engine.commands import Act, OrderKill, Remove, Suspend, Vote
from engine.facts import Deed, Finding, Phase, Reason, Verdict
from engine.views import full_view, public_view, seat_view, team_view
from tests.support.games import only
from tests.support.seated import seated

GOON = 8


def test_a_day_investigation_reaches_its_owner_and_the_hosts_alone():
    game = seated("Day Cop", "day")
    game.do(Act(0, GOON))
    guilty = Finding(1, GOON, "Guilty", by_day=True)
    deed = Deed(0, "investigate", GOON, Reason("side-is", {"side": "Mafia", "bias": "sane"}), guilty, ability="cop")
    assert game.notices == n.Notices(
        [], [n.Told(seat_view(game.state, 0), (guilty,))], [], [n.DayActionTaken(full_view(game.state), (deed,))]
    )


def test_fruit_by_day_is_news_for_its_target_and_the_hosts():
    game = seated("Day Fruit Vendor", "day")
    game.do(Act(0, 1))
    fruit = Finding(1, 1, "You received fruit", unasked=True, by_day=True)
    assert game.notices.seats == [n.Told(seat_view(game.state, 1), (fruit,))]
    assert game.notices.hosts[1:] == [n.NewsGiven(full_view(game.state), (fruit,))]


def test_a_day_action_at_the_deadline_is_not_told_again_in_the_briefing():
    game = seated("Compulsive Day Cop", "day")
    game.end_phase()
    (told,) = only(n.Told, game.notices.seats)
    assert (told.view.seat, [it.code for it in told.results]) == (0, ["innocent", "your-target"])
    assert [it.results for it in only(n.Briefing, game.notices.seats)] == [()] * 9


def test_a_day_kill_shows_the_flip_and_which_of_the_living_lost_a_vote():
    game = seated("Day Vigilante", "day")
    game.do(Vote(3, 1), Vote(2, 1), Vote(1, 4), Vote(5, 4), Act(0, 1))
    assert game.notices.public == [n.PlayersRemoved(public_view(game.state), game.state.flips, (2, 3))]
    assert game.notices.seats == [n.Briefing(seat_view(game.state, 1), Phase("day", 1), False, ())]


def test_a_lynch_is_announced_with_the_deaths_that_followed_it():
    game = seated("Lover, Lover", "day")
    game.lynch(1)
    (closed,) = only(n.DayClosed, game.notices.public)
    assert (closed.verdict, closed.flip.seat, [it.seat for it in closed.others]) == (Verdict("majority", 1), 1, [0])


def test_deaths_before_the_close_of_a_day_are_not_announced_with_it():
    game = seated("Lover, Lover", "day")
    game.end_phase(Suspend(1))
    removed, closed, _ = game.notices.public
    assert ([it.seat for it in removed.flips], closed.flip, closed.others) == ([1, 0], None, ())


def test_a_choice_is_shown_to_the_hosts_and_its_owner_hears_when_it_lapses():
    game = seated("Hunter, Vengeful", "day")
    game.do(Act(1, 3), Act(0, 2))
    assert game.notices == n.Notices([], [], [], [n.OrderPlaced(full_view(game.state), 0)])
    game.do(Remove(2))
    assert only(n.OrderLost, game.notices.seats) == [n.OrderLost(seat_view(game.state, 0))]


def test_an_order_that_displaces_another_is_one_notice():
    game = seated("Cop Doctor")
    game.do(Act(0, 1, ability="cop"), Act(0, 1, ability="doctor"))
    assert game.notices.hosts == [n.OrderPlaced(full_view(game.state), 0)]


def test_a_removal_tells_those_whose_orders_it_dropped():
    game = seated("Cop, Doctor")
    game.do(Act(0, 2), Act(1, 3), OrderKill(GOON, 2), Remove(2))
    assert only(n.OrderLost, game.notices.seats) == [n.OrderLost(seat_view(game.state, 0))]
    assert game.notices.teams == [n.TeamPlanChanged(team_view(game.state, "mafia"), None)]


def test_an_order_lost_at_the_deadline_is_in_the_briefing():
    game = seated("Cop, Doctor")
    game.end_phase(Act(0, 2), Act(1, 3), OrderKill(GOON, 2), Suspend(2))
    assert [it.view.seat for it in game.notices.seats if it.lost_order] == [0, GOON]


def test_a_compulsive_player_hears_of_their_target_as_a_result():
    game = seated("Compulsive Visitor")
    game.end_phase()
    result = Finding(1, 0, "Your target was", 1, unasked=True)
    assert game.notices.seats[0] == n.Briefing(seat_view(game.state, 0), Phase("night", 1), False, (result,))
    assert only(n.OrderPlaced | n.NewsGiven, game.notices.hosts) == [n.NewsGiven(full_view(game.state), (result,))]


def test_an_innocent_child_is_announced_once_their_role_works():
    game = seated("Townie, Novice Innocent Child", "day")
    game.end_phase()
    assert only(n.RolesAnnounced, game.notices.public) == []
    game.end_phase()
    assert only(n.RolesAnnounced, game.notices.public) == [n.RolesAnnounced(public_view(game.state), (1,))]
    assert public_view(game.state).announced == {1: ""}
    game.end_phase()
    assert only(n.RolesAnnounced, game.notices.public) == []
