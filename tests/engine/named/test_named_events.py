"""What the log holds beyond the words of an explanation: causes, flips, deeds and statuses."""

import pytest

from engine import events as ev
from engine.commands import Act, OrderKill, Remove, Suspend, Vote
from engine.facts import Deed, Finding, Outcome, Phase, Reason, Verdict
from engine.statuses import Disabled, GoalMet, Inherited, KillTried, Linked, Woken
from tests.support import shapes
from tests.support.games import only, said
from tests.support.seated import seated

GOON = 8


def deaths(events):
    return [(it.flip.seat, it.cause, it.flip.how) for it in only(ev.Died, events)]


def deeds(events):
    return only(ev.NightEnded, events)[0].deeds


def news(events):
    return [(it.seat, it.finding.code, *it.finding.words) for it in only(ev.Learned, events)]


@pytest.mark.parametrize(
    ("cast", "orders", "causes"),
    [
        ("Vigilante", [Act(0, 1)], {1: "kill"}),
        ("Bodyguard", [Act(0, 1), OrderKill(GOON, 1)], {0: "team-kill"}),
        ("Weak Visitor", [Act(0, GOON)], {0: "weak"}),
        ("Hunter", [Act(0, 1), OrderKill(GOON, 0)], {0: "team-kill", 1: "follows"}),
        ("Hunter, Vigilante", [Act(0, 2), Act(1, 2), OrderKill(GOON, 0)], {0: "team-kill", 2: "kill"}),
        ("Babysitter", [Act(0, 1), OrderKill(GOON, 0)], {0: "team-kill", 1: "follows"}),
        ("Hider", [Act(0, 1), OrderKill(GOON, 1)], {0: "follows", 1: "team-kill"}),
        ("Lover, Lover", [OrderKill(GOON, 1)], {0: "follows", 1: "team-kill"}),
        ("Vigilante, Traitor", [Act(0, GOON)], {1: "follows", GOON: "kill"}),
    ],
)
def test_night_deaths_keep_their_causes_but_look_alike(cast, orders, causes):
    assert deaths(seated(cast).end_phase(*orders)) == [(seat, cause, "night") for seat, cause in causes.items()]


@pytest.mark.parametrize(("target", "death"), [(1, (0, "follows", "sudden")), (GOON, (GOON, "kill", "sudden"))])
def test_a_death_by_a_day_action_is_sudden(target, death):
    assert deaths(seated("Desperado", "day").do(Act(0, target))) == [death]


def test_the_removed_and_the_disqualified_are_told_apart():
    game = seated("Lover, Lover", "day")
    events = game.do(Remove(1)) + game.end_phase(Suspend(2))
    assert deaths(events) == [(1, "modkill", "modkill"), (0, "follows", "sudden"), (2, "disqualified", "disqualified")]
    assert [it.reason.code for it in only(ev.Died, events)] == ["removed", "lover-died", "disqualified"]


def test_a_recruit_joins_the_cult_and_flips_with_that_side_and_the_role_as_dealt():
    game = seated("Cult Leader, Cop")
    events = game.end_phase(Act(0, 1))
    assert only(ev.Converted | ev.Joined, events) == [ev.Converted(1, "cult", keeps_powers=False), ev.Joined(1, "cult")]
    assert only(ev.Learned, events) == [
        ev.Learned(1, Finding(1, 1, "Your role is now", words=("Cultist",), unasked=True))
    ]
    assert only(ev.Died, game.lynch(1))[0].flip.label == "Cult Cop"


def test_a_paranoid_gun_owners_shot_is_a_reflex():
    assert deeds(seated("Visitor, PGO").end_phase(Act(0, 1))) == (
        Deed(0, "visit", 1, Reason("took-effect"), ability="visitor"),
        Deed(1, "shoot", 0, Reason("died"), ability="paranoid-gun-owner", manner="reflex"),
    )


def test_commuting_names_nobody_else():
    (deed,) = deeds(seated("Commuter").end_phase(Act(0, 0)))
    assert deed == Deed(0, "commute", 0, Reason("took-effect"), ability="commuter", manner="alone")


def test_a_compulsive_players_silence_is_marked_as_taken_from_their_list():
    events = seated("Compulsive Visitor").end_phase()
    assert deeds(events) == (
        Deed(0, "visit", 1, Reason("took-effect"), drawn=True, ability="visitor", manner="by-list"),
    )
    assert only(ev.Learned, events) == [ev.Learned(0, Finding(1, 0, "Your target was", 1, unasked=True))]


def test_tried_kills_and_a_cupids_couple_are_recorded():
    events = seated("Vigilante, Cupid").end_phase(Act(0, 4), Act(1, 2, 3), OrderKill(GOON, 5))
    assert only(KillTried | Linked, events) == [KillTried(0, "own"), KillTried(GOON, "team"), Linked((2, 3), True)]


def test_an_enablers_role_is_disabled_once():
    game = seated("Cop Enabler, Cop")
    assert only(Disabled, game.end_phase(OrderKill(GOON, 0))) == [Disabled("cop")]
    assert only(Disabled, game.end_phase()) == []


def test_backups_take_over_once_and_hear_of_it():
    game = seated("2-shot Cop, Backup Cop, Universal Backup")
    events = game.end_phase(OrderKill(GOON, 0))
    assert only(Woken | Inherited | ev.StockChanged, events) == [
        Woken(1, "cop"),
        Inherited(2, "seat-0"),
        ev.StockChanged(2, 2, Reason("inherited"), "inherited-cop"),
    ]
    assert news(events) == [(1, "new-role", "Cop"), (2, "new-role", "2-shot Cop")]
    assert news(game.end_phase()) == []


def test_whoever_inherits_a_neighborizer_gets_a_chat_of_their_own():
    game = seated("Neighborizer, Backup Neighborizer, Universal Backup")
    joined = only(ev.Joined, game.end_phase(OrderKill(GOON, 0)))
    assert joined == [ev.Joined(seat, game.state.own_chat(seat)) for seat in (1, 2)]


def test_only_a_newcomer_hears_that_they_joined_a_chat():
    game = seated("Masonizer, Neighborizer")
    assert news(game.end_phase(Act(0, 2), Act(1, 3))) == [(2, "joined-masons"), (3, "joined-neighborhood")]
    game.end_phase()
    assert news(game.end_phase(Act(0, 2), Act(1, 3))) == []


def test_a_lyncher_meets_their_goal_by_voting_in_the_lynch():
    game = seated("Lyncher", "day")
    assert only(GoalMet | ev.Converted, game.lynch(game.state.statuses.marks[0])) == [GoalMet(0)]


def test_a_lyncher_whose_mark_is_killed_becomes_a_survivor():
    game = seated("Lyncher")
    events = game.end_phase(OrderKill(GOON, game.state.statuses.marks[0]))
    assert only(GoalMet | ev.Converted, events) == [ev.Converted(0, "survivor", keeps_powers=True)]
    assert news(events) == [(0, "new-role", "Survivor")]


@pytest.mark.parametrize(
    ("role", "voters", "target", "is_spent"),
    [
        ("Doublevoter", [0], 1, True),
        ("Doublevoter", [1], 0, False),
        ("Loved", [1, 2, 3, 4, 5], 0, True),
        ("Loved", [1, 2, 3, 4], 0, False),
        ("Mafia Encryptor", [], 0, True),
        ("Encryptor", [], 0, False),
    ],
)
def test_a_trait_spends_a_shot_on_a_day_when_it_takes_effect(role, voters, target, is_spent):
    game = seated(f"1-shot {role}", "day", players=8)
    events = game.end_phase(*(Vote(voter, target) for voter in voters))
    assert [(it.seat, it.stock) for it in only(ev.StockChanged, events)] == [(0, 0)] * is_spent


def test_of_two_majorities_at_once_the_earlier_seat_is_lynched():
    game = seated("Hated, Hated", "day", players=8)
    game.do(*(Vote(voter, 1) for voter in (0, 2, 3)), *(Vote(voter, 0) for voter in (1, 4, 5)))
    assert only(ev.DayEnded, game.do(Remove(6))) == [ev.DayEnded(Verdict("majority", 0))]


def test_a_shot_that_hits_only_some_roles_says_so_when_it_misses():
    events = seated("Desperado, Cop", "day", changes={"roles.seat-0.hits": ["seat-1"]}).do(Act(0, GOON))
    assert only(ev.DayActed, events)[0].deeds == (Deed(0, "shoot", GOON, Reason("missed"), ability="desperado"),)
    assert [(it.flip.seat, it.reason) for it in only(ev.Died, events)] == [(0, Reason("shot-amiss"))]


def test_a_kill_that_falls_on_its_blocker_is_still_the_teams():
    game = seated("Roleblocker", changes={"roles.seat-0.takes_kill_of": ["mafia"]})
    events = game.end_phase(Act(0, GOON), OrderKill(GOON, 1))
    assert deeds(events)[1].reason == Reason("fell-on-the-blocker", {"role": "Town Roleblocker"})
    assert deaths(events) == [(0, "team-kill", "night")]
    assert only(ev.Died, events)[0].reason == Reason("killed", {"team": "Mafia", "victim": "target"})


def test_rival_kills_that_cancel_both_say_so():
    game = seated("Werewolf", changes={"night.rival_kills_cancel": True})
    events = game.end_phase(OrderKill(0, 1), OrderKill(GOON, 1))
    assert [deed.reason for deed in deeds(events)] == [Reason("kills-cancelled")] * 2


@pytest.mark.parametrize(
    ("cast", "changes", "outcome"),
    [
        (
            "Goon",
            {"sides.mafia.loses_at": 1},
            Outcome("win", Reason("too-few-left", {"side": "Mafia"}), "town", (1, 2, 3)),
        ),
        (
            "Cop",
            {"sides.town.loses_with": ["seat-0"]},
            Outcome("win", Reason("vital-role-lost", {"side": "Town", "role": "Town Cop"}), "mafia", (4,)),
        ),
        ("Jester", {"sides.jester.ends_game": True}, Outcome("win", Reason("lynched-as-wished"), "jester", (0,))),
    ],
)
def test_a_lynch_that_ends_a_game_of_another_shape(cast, changes, outcome):
    game = seated(cast, "day", changes=changes, players=5)
    game.lynch(0)
    assert game.state.outcome == outcome


def test_a_lyncher_who_ends_the_game_wins_alone():
    game = seated("Lyncher", "day", changes={"sides.lyncher.ends_game": True})
    game.lynch(game.state.statuses.marks[0])
    assert game.state.outcome == Outcome("win", Reason("mark-lynched"), "lyncher", (0,))


def test_a_side_that_must_be_the_last_wins_when_it_is():
    game = seated("Townie", players=2, changes={"sides.mafia.wins_at": "last"})
    game.end_phase(OrderKill(1, 0))
    assert game.state.outcome == Outcome("win", Reason("last-left"), "mafia", (1,))


def test_a_survivor_wins_a_quiet_draw():
    game = seated("Survivor", "day")
    for _ in range(6):
        game.end_phase()
    assert game.state.outcome == Outcome("draw", Reason("quiet"), winners=(0,))


def test_a_draw_without_nights_speaks_only_of_days():
    game = shapes.started("nightless")
    while game.state.outcome is None:
        last = game.state.phase
        game.end_phase()
    assert (last, said(game.state.outcome.reason)) == (Phase("day", 3), "Three days passed without a death.")
