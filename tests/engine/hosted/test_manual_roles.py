"""Roles whose orders the engine takes and the host resolves."""

import pytest

from engine import events as ev
from engine.commands import Act, Why
from engine.draft import draft_of
from engine.effects.manual import FOR_THE_HOST
from engine.facts import Reason
from engine.setup.loading import SetupError
from engine.simulation.repertoire import ignored
from tests.engine.hosted.tables import A, B, C, D, E, G, dead, deeds, heard, host, restored, shipped, with_manual
from tests.support import games as g

KEY = "manual-1"


def at_night(cast="", changes=None, **keys):
    game = with_manual([{"verb": "tinker"} | keys], cast, changes)
    game.end_phase()
    return game


def test_an_order_waits_for_the_host_and_does_nothing_by_itself():
    game = at_night()
    game.do(Act(A, B))
    assert [(it.seat, it.verb, it.target, it.ability) for it in draft_of(game.state).unresolved] == [
        (A, "tinker", B, KEY)
    ]
    events = game.end_phase()
    assert (deeds(events)[A].reason, dead(events), heard(events)) == (FOR_THE_HOST, {}, {})


@pytest.mark.parametrize(
    ("ruling", "reason", "told"),
    [
        (host("settle", A, KEY), "host-resolved", {}),
        (host("result", A, KEY, words="n"), "host-resolved", {A: ["n"]}),
        (host("cancel", A, KEY), "host-cancelled", {}),
    ],
)
def test_the_host_resolves_it(ruling, reason, told):
    game = at_night()
    game.do(Act(A, B), ruling)
    assert draft_of(game.state).unresolved == []
    events = game.end_phase()
    assert (deeds(events)[A].reason, heard(events)) == (Reason(reason), told)


def test_a_blocked_one_needs_no_ruling_and_spends_its_shot():
    game = at_night("Town Roleblocker", shots=1)
    events = game.end_phase(Act(A, C), Act(B, A), host("settle", A, KEY))
    assert deeds(events)[A].reason == Reason("blocked", {"role": "Town Roleblocker"})
    game.end_phase()
    assert game.refusal(Act(A, C)) == Why.NO_SHOTS


@pytest.mark.parametrize(
    ("targets", "order", "tracked", "watched"),
    [
        (1, Act(A, D), "Visited D", "Visited by A"),
        (2, Act(A, E, D), "Visited D, E", "Visited by A"),
        (0, Act(A, A), "Visited No one", "Visited by No one"),
    ],
)
def test_it_is_seen_like_any_other_visit(targets, order, tracked, watched):
    events = at_night("Town Tracker, Town Watcher", targets=targets).end_phase(order, Act(B, A), Act(C, D))
    assert heard(events) == {B: [tracked], C: [watched]}


def test_it_is_moved_by_a_bus_and_shot_by_a_paranoid_gun_owner():
    events = at_night("Town Bus Driver, Town Paranoid Gun Owner").end_phase(Act(A, D), Act(B, C, D))
    assert (deeds(events)[A].moved_to, dead(events)) == (C, {A: "kill", B: "kill"})


def test_an_order_has_just_the_targets_and_the_text_that_it_takes():
    assert at_night(targets=2).refusal(Act(A, B)) == Why.NEEDS_TWO
    assert at_night(targets=0).refusal(Act(A, B)) == Why.ONLY_SELF
    assert at_night().refusal(Act(A, A)) == Why.SELF_TARGET
    assert at_night(text=True).refusal(Act(A, B)) == Why.NEEDS_TEXT


def test_its_text_goes_to_the_host_alone_and_not_with_a_later_order():
    plain = {"name": "Town Plain", "side": "town", "manual": [{"verb": "poke"}]}
    game = at_night(changes={"roles.plain": plain}, text=True)
    game.do(Act(A, B, None, KEY, "n"))
    assert restored(game) == game.state
    events = game.end_phase()
    assert (deeds(events)[A].message, heard(events)) == ("n", {})
    game.end_phase(host("role", A, "plain"))
    assert deeds(game.end_phase(Act(A, B)))[A].message is None


def test_a_result_for_an_order_that_names_nobody_comes_as_news():
    events = at_night(targets=0).end_phase(Act(A, A), host("result", A, KEY, words="n"))
    assert (deeds(events)[A].manner, deeds(events)[A].finding.unasked) == ("alone", True)


def test_by_day_it_goes_to_the_hosts_at_once_and_once_a_day():
    game = with_manual([{"verb": "duel", "by_day": True}])
    assert deeds(game.do(Act(A, B)))[A].reason == FOR_THE_HOST
    (notice,) = game.notices.hosts
    assert (notice.is_for_the_host, game.notices.public, game.notices.seats) == (True, [], [])
    assert game.refusal(Act(A, C)) == Why.ACTED_TODAY
    game.end_phase()
    assert (game.refusal(Act(A, C)), game.refusal(host("cancel", A, KEY))) == (Why.NOT_DAY, Why.NO_SUCH_ORDER)


def test_of_several_abilities_one_is_used_a_night():
    game = with_manual([{"verb": "tinker"}, {"verb": "poke"}])
    game.end_phase()
    assert [(key, it.label) for key, it in game.state.abilities(A).items()] == [(KEY, "Tinker"), ("manual-2", "Poke")]
    assert deeds(game.end_phase(Act(A, B, None, KEY), Act(A, C, None, "manual-2")))[A].verb == "poke"
    assert ignored(game.state.setup) == ["Poke", "Tinker"]


def test_a_compulsive_one_is_drawn():
    deed = deeds(at_night(compulsive=True, targets=2).end_phase())[A]
    assert (deed.drawn, len({A, deed.target, deed.second})) == (True, 3)


def test_even_with_no_ability_it_is_not_vanilla():
    game = with_manual([], "Town Role Cop, Town Goon Cop, Town Vanilla Cop", name="Mafia Inventor")
    game.end_phase()
    events = game.end_phase(Act(B, A), Act(C, A), Act(D, A))
    assert heard(events) == {B: ["Inventor"], C: ["Not a Goon"], D: ["Not Vanilla"]}


def test_a_universal_backup_inherits_it_with_its_shots():
    game = with_manual([{"verb": "tinker", "shots": 2, "text": True}], "Town Universal Backup")
    assert heard(game.lynch(A)) == {B: ["Your role is now Inventor"]}
    events = game.end_phase(Act(B, G, None, f"inherited-{KEY}", "n"), host("settle", B, f"inherited-{KEY}"))
    assert (deeds(events)[B].reason, deeds(events)[B].message) == (Reason("host-resolved"), "n")
    assert [it.stock for it in g.only(ev.StockChanged, events)] == [1]


@pytest.mark.parametrize(
    ("abilities", "cause"),
    [
        ([{"verb": "a", "compulsive": True, "text": True}], "compulsive: only for a night ability without text$"),
        ([{"verb": "a", "compulsive": True, "by_day": True}], "compulsive: only for a night ability without text$"),
        ([{"verb": "a", "by_day": True, "nights": "odd"}], "by_day: it works by day, so take out the nights$"),
        ([{"verb": "a", "by_day": True, "first_night": 2}], "by_day: it works by day, so take out the nights$"),
        ([{"verb": "a"}, {"verb": "A"}], "give each ability a verb of its own"),
        ([{"verb": "a", "targets": 3}], "targets"),
        ([{"verb": verb} for verb in "abcdef"], "5"),
    ],
)
def test_faults_in_its_abilities(abilities, cause):
    with pytest.raises(SetupError, match=cause):
        with_manual(abilities)


@pytest.mark.parametrize(
    ("name", "role", "cause"),
    [("classic", "doctor", "give either `manual` or `action`"), ("two-uc", "civilian", "need the order 'natural'")],
)
def test_faults_in_its_file(name, role, cause):
    with pytest.raises(SetupError, match=cause):
        shipped(name, {f"roles.{role}.manual": []})


def test_abilities_that_are_sound():
    manual = [{"verb": "a", "by_day": True}, {"verb": "b", "nights": "odd", "targets": 2}]
    abilities = shipped("classic", {"roles.townie.manual": manual}).roles["townie"].abilities
    assert [(it.when, it.targets.count) for it in abilities.values()] == [("day", 1), ("night", 2)]
