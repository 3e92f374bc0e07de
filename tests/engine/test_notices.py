"""What each audience is told when something happens."""

from engine import commands as cmd
from engine import notices as n
from engine.facts import Feed, Finding, Flip, Leak, Phase, PregameChoice, TeamOrder, Verdict
from tests.support import games as g

NIGHT_1 = Phase("night", 1)


def kinds(items):
    return [type(item) for item in items]


def test_the_pregame_briefs_everyone_and_gives_only_the_mafia_cards():
    game = g.Game(g.load("corruption"), 9)
    game.do(cmd.Start())
    told, goons = game.notices, game.state.members("mafia")
    assert [(note.view.seat, note.new_card) for note in told.seats] == [(seat, seat in goons) for seat in range(9)]
    assert [(note.view.members, note.new_members) for note in told.teams] == [(tuple(goons), True)]
    assert (kinds(told.public), kinds(told.hosts)) == ([n.PhaseOpened], [n.RolesDealt])


def test_the_choice_reaches_only_the_team_and_then_all_cards_go_out_together():
    game = g.Game(g.load("two-uc"), 20)
    game.do(cmd.Start())
    member, choice = game.state.members("mafia")[0], PregameChoice({"option": "extra-member"})
    game.do(cmd.Choose(member, choice))
    assert (game.notices.public, game.notices.seats) == ([], [])
    assert [(note.by, note.view.choice) for note in game.notices.teams] == [(member, choice)]
    game.end_phase()
    assert [note.new_card for note in game.notices.seats] == [True] * 20
    assert [(len(note.view.members), note.new_members) for note in game.notices.teams] == [(6, True)]


def test_a_hammer_gives_the_receipt_then_the_final_count_then_the_night():
    game = g.corruption()
    game.lynch(g.TOWN1)
    cast, closed, opened = game.notices.public
    assert (cast.voter, cast.target, cast.view.phase) == (4, g.TOWN1, Phase("day", 1))
    assert (closed.view.votes, closed.view.to_hammer) == (dict.fromkeys(range(5), g.TOWN1), 5)
    assert (closed.verdict, closed.flip.label) == (Verdict("majority", g.TOWN1), "Vanilla Townie")
    assert (opened.view.phase, opened.view.votes, len(opened.view.alive)) == (NIGHT_1, {}, 8)


def test_orders_reach_only_the_hosts_or_the_team_and_ready_reaches_nobody():
    game = g.two_uc("night")
    game.do(cmd.Act(g.UC, g.CIV1))
    assert (game.notices.public, game.notices.seats, game.notices.teams) == ([], [], [])
    assert [(note.seat, note.view.orders) for note in game.notices.hosts] == [(g.UC, {g.UC: g.CIV1})]
    game.do(cmd.Sacrifice(g.MAF2, "uc"))
    assert (game.notices.public, game.notices.seats) == ([], [])
    assert [note.view.order for note in game.notices.teams] == [TeamOrder(g.MAF2, g.MAF2, sacrifice_as="uc")]
    game.do(cmd.SetReady(g.UC))
    assert game.notices == n.Notices([], [], [], [])


def test_dawn_in_two_uc():
    game = g.two_uc()
    game.lynch(g.CIV5)
    game.end_phase(cmd.Act(g.UC, g.MAF1), cmd.Act(g.DUC, g.CIV1), cmd.Sacrifice(g.MAF1, "medic"))
    told, leak = game.notices, Leak(1, (g.MAF1, g.CIV1))
    assert kinds(told.public) == [n.NightClosed, n.PhaseOpened]
    assert told.public[0] == n.NightClosed(1, (Flip(g.MAF1, "Medic", None, NIGHT_1, "night"),))
    assert [(note.view.seat, note.after, note.new_card) for note in told.seats] == [
        (s, NIGHT_1, False) for s in range(11)
    ]
    assert {note.view.seat: note.results for note in told.seats if note.results} == {
        g.UC: (Finding(1, g.MAF1, "GUILTY"),),
        g.DUC: (Finding(1, g.CIV1, "GUILTY"),),
        g.MAF2: (leak,),
        g.MAF3: (leak,),
    }
    assert (told.seats[g.VIG].view.stock, told.seats[g.MAF1].view.last_gasp) == (1, True)
    assert [note.news for note in told.teams] == [(leak,)]
    assert [(note.record.night, note.record.news) for note in told.hosts] == [(1, [leak])]


def test_the_corrupted_rolecop_feeds_the_mafia():
    game = g.corruption("night", "tracker rolecop doctor jailkeeper")
    game.end_phase(cmd.Act(g.COP, g.DOCTOR))
    assert game.notices.seats[g.COP].results == (Finding(1, g.DOCTOR, "Vanilla"),)
    assert [note.news for note in game.notices.teams] == [(Feed(1, g.DOCTOR, "Weak Doctor"),)]


def test_the_last_night_still_delivers_its_results():
    game = g.two_uc("night", roles=("uc", "civilian", "mafia"))
    game.end_phase(cmd.Act(0, 2), cmd.OrderKill(2, 1))
    assert (game.state.outcome.side, kinds(game.notices.public)) == ("mafia", [n.NightClosed])
    assert [note.results for note in game.notices.seats] == [(Finding(1, 2, "GUILTY"),), (), (Leak(1, (2,)),)]


def test_a_disqualification_is_announced_apart_from_the_nights_deaths():
    game = g.two_uc("night")
    game.end_phase(cmd.Suspend(g.CIV2), cmd.OrderKill(g.MAF1, g.CIV1))
    removed, closed, _ = game.notices.public
    assert ([flip.seat for flip in removed.flips], [flip.seat for flip in closed.flips]) == ([g.CIV2], [g.CIV1])
    assert g.CIV1 in removed.view.alive


def test_a_drawn_choice_comes_with_the_teams_briefing():
    game = g.Game(g.load("corruption"), 9)
    game.end_phase(cmd.Start())
    assert [(type(note), note.view.choice) for note in game.notices.teams] == [(n.TeamBriefing, game.state.choice)]


def test_a_day_without_a_lynch_closes_without_a_flip():
    game = g.two_uc()
    game.end_phase()
    assert (game.notices.public[0].verdict, game.notices.public[0].flip) == (Verdict("no-votes"), None)


def test_the_living_whose_orders_a_removal_dropped_at_the_deadline_are_told():
    game = g.two_uc("night")
    game.do(cmd.Act(g.UC, g.DUC), cmd.Act(g.DUC, g.CIV1), cmd.Act(g.MEDIC, g.CIV1), cmd.OrderKill(g.MAF1, g.DUC))
    game.end_phase(cmd.Suspend(g.DUC))
    assert [note.view.seat for note in game.notices.seats if note.lost_order] == [g.UC, g.MAF1, g.MAF2, g.MAF3]


def test_the_team_hears_who_changed_its_plan():
    game = g.two_uc("night")
    game.do(cmd.OrderKill(g.MAF2, g.CIV1))
    assert [(note.view.group, note.by) for note in game.notices.teams] == [("mafia", g.MAF2)]
    game.do(cmd.Remove(g.CIV1))
    assert [(note.view.group, note.by) for note in game.notices.teams] == [("mafia", None)]


def test_a_removal_that_ends_the_game_briefs_nobody():
    game = g.two_uc(roles=("uc", "civilian", "mafia"))
    game.do(cmd.Remove(2))
    assert game.notices.seats == []


def test_the_hosts_see_the_roles_at_the_deal_and_at_dawn():
    game = g.Game(g.load("corruption"), 9)
    game.do(cmd.Start())
    assert list(game.notices.hosts[0].view.roles.values()) == ["goon", "goon"]
    game = g.two_uc("night")
    game.end_phase()
    assert game.notices.hosts[0].view.roles == dict(enumerate(g.TWO_UC_ROLES))
