"""How a host's amendments change a night of named roles."""

import pytest

from engine import events as ev
from engine.commands import Act, OrderKill, Remove, TakeBack, Why
from engine.facts import KILL, Reason
from tests.engine.hosted.tables import CLOSED, A, B, C, D, E, F, G, H, dead, deeds, heard, host, night
from tests.support import games as g


def test_a_cancelled_order_is_blocked_it_spends_its_shot_and_is_no_visit():
    game = night("Town 1-shot Cop, Town Tracker")
    events = game.end_phase(Act(A, G), Act(B, A), host("cancel", A, "cop"))
    assert heard(events) == {A: ["No Result"], B: ["Visited No one"]}
    assert (deeds(events)[A].reason, game.state.holding(A).charges) == (Reason("host-cancelled"), {"cop": 0})


def test_cancelling_a_block_frees_its_target():
    game = night("Town Vigilante, Mafia Roleblocker")
    assert dead(game.end_phase(Act(A, C), Act(B, A), host("cancel", B, "roleblocker"))) == {C: "kill"}


def test_an_amendment_is_about_one_ability_of_one_player():
    game = night("Town Multitasking Cop Vigilante, Town Vigilante")
    events = game.end_phase(
        Act(A, G, None, "cop"), Act(A, C, None, "vigilante"), Act(B, D), host("cancel", A, "vigilante")
    )
    assert (dead(events), heard(events)) == ({D: "kill"}, {A: ["Guilty"]})


def test_any_member_stands_for_a_team_even_after_leaving_it():
    game = night("Mafia Roleblocker, Werewolf")
    events = game.end_phase(host("cancel", A, KILL), host("side", A, "werewolf"), OrderKill(G, C), OrderKill(B, D))
    assert dead(events) == {D: "team-kill"}


def test_a_redirected_result_names_the_player_asked_about_and_the_visit_is_real():
    game = night("Town Cop, Town Tracker")
    events = game.end_phase(Act(A, C), Act(B, A), host("redirect", A, "cop", G))
    cop = deeds(events)[A]
    assert (cop.target, cop.moved_to, cop.finding.target, cop.false) == (C, G, C, True)
    assert heard(events) == {A: ["Guilty"], B: ["Visited G"]}


def test_a_redirected_kill_still_meets_a_bus_and_a_doctor():
    orders = Act(A, D, E), OrderKill(G, C), host("redirect", G, KILL, D)
    assert dead(night("Town Bus Driver, Town Doctor").end_phase(*orders)) == {E: "team-kill"}
    assert dead(night("Town Bus Driver, Town Doctor").end_phase(*orders, Act(B, D))) == {}


def test_a_redirect_of_two_targets_replaces_both():
    events = night("Town Bus Driver").end_phase(Act(A, B, C), OrderKill(F, D), host("redirect", A, "bus-driver", D, E))
    assert dead(events) == {E: "team-kill"}
    assert (deeds(events)[A].target, deeds(events)[A].second) == (D, E)


def test_an_order_on_its_own_owner_can_be_redirected():
    game = night("Town Witch")
    save = next(iter(game.state.abilities(A)))
    assert dead(game.end_phase(Act(A, A, None, save), OrderKill(F, B), host("redirect", A, save, B))) == {}


def test_a_redirect_lapses_if_its_target_is_removed():
    events = night("Town Cop").end_phase(OrderKill(F, A), host("redirect", F, KILL, B), Remove(B))
    assert dead(events) == {A: "team-kill"}


def test_a_redirect_lapses_if_a_new_role_takes_another_number_of_targets():
    spelt_out = {
        f"roles.{kind}": {"name": kind, "side": "town", "action": {"kind": kind, "verb": kind}}
        for kind in ("kill", "bus")
    }
    game = night("Town Cop", CLOSED | spelt_out)
    game.do(host("role", A, "bus"), host("redirect", A, "main", B, C), host("role", A, "kill"))
    assert dead(game.end_phase(Act(A, D))) == {D: "kill"}


def test_an_added_death_passes_every_defence_and_its_victim_still_acts():
    game = night("Town Bulletproof Vigilante, Town Doctor, Town Bodyguard")
    events = game.end_phase(Act(A, D), Act(B, A), Act(C, A), host("add-death", A))
    assert dead(events) == {A: "host", D: "kill"}
    assert [flip.how for flip in game.state.flips] == ["night", "night"]


def test_an_added_death_takes_a_lover_and_a_hunters_choice():
    game = night("Town Lover, Town Lover Hunter")
    assert dead(game.end_phase(Act(B, C), host("add-death", A))) == {A: "host", B: "follows", C: "follows"}


def test_an_added_death_leaves_an_earlier_cause():
    assert dead(night("Town Cop").end_phase(OrderKill(F, A), host("add-death", A))) == {A: "team-kill"}


@pytest.mark.parametrize(
    ("cast", "orders", "spared", "deaths"),
    [
        ("Town Lover, Town Lover", [OrderKill(G, A)], A, []),
        ("Town Lover, Town Lover", [OrderKill(G, A)], B, [A]),
        ("Town Hunter, Town Cop", [Act(A, C), OrderKill(G, A)], A, []),
        ("Town Hunter, Town Cop", [Act(A, C), OrderKill(G, A)], C, [A]),
        ("Town Weak Doctor, Town Cop", [Act(A, G), OrderKill(G, B)], A, [B]),
        ("Town Bodyguard, Town Cop", [Act(A, B), OrderKill(G, B)], A, []),
        ("Town Bodyguard, Town Cop", [Act(A, B), OrderKill(G, B)], B, [A]),
        ("Town Hider, Town Cop", [Act(A, B), OrderKill(G, B)], B, []),
        ("Town Babysitter, Town Cop", [Act(A, B), OrderKill(G, A)], A, []),
        ("Town Vigilante, Mafia Strongman", [Act(A, C), OrderKill(B, C)], C, []),
        ("Town Paranoid Gun Owner, Town Cop", [Act(B, A)], B, []),
    ],
)
def test_a_prevented_death_takes_nobody_with_it_and_spares_nobody_else(cast, orders, spared, deaths):
    assert list(dead(night(cast).end_phase(*orders, host("prevent-death", spared)))) == deaths


def test_a_prevented_kill_says_so_and_spends_its_shot():
    game = night("Town 1-shot Vigilante")
    assert deeds(game.end_phase(Act(A, B), host("prevent-death", B)))[A].reason == Reason("host-prevented")
    assert game.state.holding(A).charges == {"vigilante": 0}


def test_a_result_replaces_the_orders_own_and_one_without_an_order_is_added():
    game = night("Town Cop, Town Doctor, Mafia Godfather")
    results = host("result", A, "cop", words="n1"), host("result", B, "doctor", words="n2")
    events = game.end_phase(
        Act(A, C), Act(B, D), *results, host("result", A, words="n3"), host("result", A, words="n4")
    )
    assert heard(events) == {A: ["n1", "n3", "n4"], B: ["n2"]}
    cop = deeds(events)[A]
    assert (cop.false, cop.finding.target, cop.finding.unasked, cop.reason.code) == (False, C, False, "seen-as")


def test_a_player_who_dies_gets_no_result_from_the_host_either():
    results = host("result", A, "cop", words="n1"), host("result", A, words="n2")
    assert heard(night("Town Cop").end_phase(Act(A, B), OrderKill(F, A), *results)) == {}


@pytest.mark.parametrize(
    ("earlier", "later", "deaths"),
    [
        (host("cancel", F, KILL), host("redirect", F, KILL, C), [C]),
        (host("redirect", F, KILL, C), host("cancel", F, KILL), []),
        (host("redirect", F, KILL, C), host("redirect", F, KILL, D), [D]),
        (host("add-death", C), host("prevent-death", C), [B]),
        (host("prevent-death", B), host("add-death", B), [B]),
    ],
)
def test_the_later_of_two_stands_until_it_is_taken_back(earlier, later, deaths):
    def dawn(*commands):
        return list(dead(night("Town Cop").end_phase(OrderKill(F, B), *commands)))

    assert dawn(earlier, later) == deaths
    assert dawn(earlier, later, TakeBack(1)) == dawn(earlier)


def test_the_later_of_two_results_stands():
    results = (host("result", A, "cop", words=words) for words in ("n1", "n2"))
    assert heard(night("Town Cop").end_phase(Act(A, B), *results)) == {A: ["n2"]}


def test_an_amendment_does_nothing_before_dawn_and_ends_with_it():
    game = night("Town Cop")
    assert not g.only(ev.Died, game.do(host("add-death", A), host("prevent-death", B)))
    assert dead(game.end_phase()) == {A: "host"}
    assert game.refusal(TakeBack(0)) == Why.MOVED_ON
    game.end_phase()
    assert dead(game.end_phase(OrderKill(F, B))) == {B: "team-kill"}


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (host("add-death", A), Why.NO_CHANGE),
        (host("cancel", A, "doctor"), Why.NO_SUCH_ORDER),
        (host("cancel", A, KILL), Why.NO_SUCH_ORDER),
        (host("cancel", A), Why.NO_SUCH_ORDER),
        (host("cancel", C, "bulletproof"), Why.NO_SUCH_ORDER),
        (host("result", H, KILL, words="n"), Why.NO_SUCH_ORDER),
        (host("result", A, "cop"), Why.NEEDS_TEXT),
        (host("redirect", A, "cop"), Why.NEEDS_ONE),
        (host("redirect", A, "cop", B, C), Why.NEEDS_ONE),
        (host("redirect", B, "bus-driver", C), Why.NEEDS_TWO),
        (host("redirect", B, "bus-driver", C, C), Why.NEEDS_TWO),
        (host("redirect", C, "commuter", A), Why.ONLY_SELF),
        (host("redirect", A, "cop", 8), Why.NO_SUCH_SEAT),
        (host("redirect", A, "cop", -1), Why.NO_SUCH_SEAT),
        (host("redirect", A, "cop", D), Why.TARGET_DEAD),
    ],
)
def test_refusals(command, why):
    game = night("Town Cop, Town Bus Driver, Town Bulletproof Commuter")
    game.do(Remove(D), host("add-death", A))
    assert game.refusal(command) == why


def test_an_amendment_can_be_made_again_after_another():
    game = night("Mafia Neighbor")
    again = host("redirect", A, KILL, A)
    assert dead(game.end_phase(OrderKill(F, B), again, host("cancel", A, KILL), again)) == {A: "team-kill"}


def test_a_redirect_lapses_if_a_new_role_names_nobody():
    roles = {f"roles.r{n}": {"name": f"R{n}", "side": "town", "manual": [{"verb": "a", "targets": n}]} for n in (0, 1)}
    game = night("Town Cop", roles)
    game.do(host("role", A, "r1"), host("redirect", A, "manual-1", B), host("role", A, "r0"))
    assert deeds(game.end_phase(Act(A, A)))[A].target == A
