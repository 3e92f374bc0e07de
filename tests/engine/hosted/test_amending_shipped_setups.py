"""Amendments where the roles are spelt out: 2-UC's fixed order, stock, leak and sacrifice, and Corruption's feed."""

import pytest

from engine import events as ev
from engine.commands import Act, OrderKill, Sacrifice, Why
from engine.facts import KILL, MAIN, SACRIFICE, Leak
from tests.engine.hosted.tables import dead, deeds, heard, host
from tests.support import games as g
from tests.support.games import (
    CIV1,
    CIV2,
    COP,
    DOCTOR,
    DUC,
    GOON1,
    JAILER,
    MAF1,
    MAF2,
    MEDIC,
    TOWN1,
    TOWN2,
    TRACKER,
    UC,
    VIG,
)  # fmt: skip

FEEDING = "tracker rolecop doctor jailkeeper"
JAILING = "rolecop jailkeeper doctor tracker"


def news(events):
    (learned,) = g.only(ev.TeamLearned, events)
    return learned.news


def test_a_cancelled_investigation_is_botched_and_neither_leaks_nor_collides():
    events = g.two_uc("night").end_phase(Act(UC, MAF1), Act(DUC, MAF1), host("cancel", UC, MAIN))
    assert (heard(events), news(events)) == ({UC: ["BOTCHED"], DUC: ["INNOCENT"]}, Leak(1, (MAF1,)))


def test_a_redirected_investigation_leaks_and_collides_where_it_lands():
    events = g.two_uc("night").end_phase(Act(UC, CIV1), Act(DUC, MAF1), host("redirect", UC, MAIN, MAF1))
    assert (heard(events), news(events)) == ({UC: ["INCONCLUSIVE"], DUC: ["INCONCLUSIVE"]}, Leak(1, (MAF1, MAF1)))


@pytest.mark.parametrize(("amendment", "stock"), [(host("cancel", VIG, MAIN), 1), (host("prevent-death", CIV1), 0)])
def test_stock_is_spent_only_if_the_shot_is_fired(amendment, stock):
    game = g.two_uc("night", stock=1)
    assert (dead(game.end_phase(Act(VIG, CIV1), amendment)), game.state.stock) == ({}, {VIG: stock})


def test_a_vigilante_who_is_kept_alive_fires():
    events = g.two_uc("night", stock=1).end_phase(Act(VIG, MAF2), OrderKill(MAF1, VIG), host("prevent-death", VIG))
    assert dead(events) == {MAF2: "kill"}


def test_a_medic_who_is_kept_alive_still_holds_the_shot_off_and_earns_no_stock():
    game = g.two_uc("night", stock=1)
    events = game.end_phase(Act(MEDIC, VIG), Act(VIG, CIV1), OrderKill(MAF1, MEDIC), host("prevent-death", MEDIC))
    assert (dead(events), game.state.stock) == ({}, {VIG: 1})


@pytest.mark.parametrize("house_rules", [(), ("stock-from-mafia-only",)])
def test_an_added_death_looks_like_the_mafias_to_every_player(house_rules):
    games = [g.two_uc("night", house_rules=house_rules) for _ in range(2)]
    for game, death in zip(games, (host("add-death", UC), OrderKill(MAF1, UC)), strict=True):
        game.end_phase(Act(UC, MAF2), Act(DUC, CIV1), death)
    added, killed = (game.notices for game in games)
    assert (added.public, added.seats, added.teams) == (killed.public, killed.seats, killed.teams)
    assert (games[0].state.stock, games[0].state.gasps) == ({VIG: 1}, {UC})


@pytest.mark.parametrize("amendment", [host("cancel", MAF2, SACRIFICE), host("prevent-death", MAF1)])
def test_a_sacrifice_can_be_stopped(amendment):
    game = g.two_uc("night")
    assert (dead(game.end_phase(Sacrifice(MAF1, "uc"), amendment)), game.state.stock) == ({}, {VIG: 0})


def test_a_sacrifice_is_no_kill_to_cancel_cannot_be_moved_and_keeps_its_disguise():
    game = g.two_uc("night")
    assert game.refusal(host("redirect", MAF1, SACRIFICE, CIV2)) == Why.ONLY_SELF
    game.end_phase(Sacrifice(MAF1, "uc"), host("cancel", MAF1, KILL), host("add-death", MAF1))
    assert [(flip.seat, flip.label) for flip in game.state.flips] == [(MAF1, "UC")]


@pytest.mark.parametrize(
    ("amendment", "result", "feed"),
    [
        (host("cancel", COP, MAIN), "Vanilla", (None, "Investigation failed")),
        (host("redirect", COP, MAIN, JAILER), "Vanilla", (DOCTOR, "Jailkeeper")),
        (host("result", COP, MAIN, words="n"), "n", (DOCTOR, "Weak Doctor")),
    ],
)
def test_a_feed_follows_what_happened_and_not_what_the_cop_is_told(amendment, result, feed):
    events = g.corruption("night", FEEDING).end_phase(Act(COP, DOCTOR), amendment)
    assert (heard(events), (news(events).target, news(events).text)) == ({COP: [result]}, feed)


def test_a_corrupted_tracker_hears_of_no_victim_who_was_kept_alive():
    events = g.corruption("night").end_phase(Act(TRACKER, TOWN2), OrderKill(GOON1, TOWN1), host("prevent-death", TOWN1))
    assert heard(events) == {TRACKER: ["Visited No one"]}


@pytest.mark.parametrize(("amendment", "deaths"), [("redirect", {DOCTOR: "weak"}), ("cancel", {})])
def test_a_weak_doctor_dies_by_where_the_visit_lands(amendment, deaths):
    change = host(amendment, DOCTOR, MAIN, *[GOON1] * (amendment == "redirect"))
    assert dead(g.corruption("night").end_phase(Act(DOCTOR, TOWN1), change)) == deaths


@pytest.mark.parametrize("prisoner", [TOWN2, JAILER])
def test_a_redirect_overrules_the_prisoner(prisoner):
    game = g.corruption("night", JAILING, prisoner=prisoner)
    events = game.end_phase(Act(JAILER, TOWN1), OrderKill(GOON1, TOWN1), host("redirect", JAILER, MAIN, GOON1))
    assert (dead(events), deeds(events)[JAILER].moved_to) == ({}, GOON1)
