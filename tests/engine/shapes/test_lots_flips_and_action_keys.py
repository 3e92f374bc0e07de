"""Lynches and kills by lot, side flips, rare endings, and the keys of a spelled-out action."""

import pytest

from engine import events as ev
from engine.commands import Act, Choose, OrderKill, Remove, Start, Vote, Why
from engine.effects.ability import role_ability, team_kill
from engine.effects.guard import Guard
from engine.effects.investigate import Investigate
from engine.effects.investigation import NO_RESULT
from engine.effects.kill import Kill
from engine.effects.limits import Situation
from engine.effects.modifiers import Carried, Compulsive, CopyTo, Posthumous, Weak
from engine.facts import NO_LYNCH, Finding, Outcome, PregameChoice, Reason, Verdict
from engine.rules.orders import legal_targets, why_idle
from engine.setup.loading import SetupError
from engine.statuses import Cleared
from engine.views import full_view, public_view, seat_view, team_view
from tests.support import games as g
from tests.support.seated import seated
from tests.support.shapes import dead, holders, load, table


def seven(changes, phase="day"):
    return table("mountainous", "goon*2 townie*5", phase, changes=changes)


def test_a_mandatory_lynch_without_votes_is_drawn_among_all():
    game = seven({"day.must_lynch": True})
    assert game.refusal(Vote(0, NO_LYNCH)) == Why.MUST_LYNCH
    assert public_view(game.state).verdict == Verdict("all-drawn")
    verdict = game.end_phase()[0].verdict
    assert (verdict.kind, [verdict.lynched]) == ("all-drawn", dead(game))


def test_a_tie_that_a_double_vote_makes_is_drawn_between_both():
    changes, votes = {"day.must_lynch": True}, (Vote(0, 4), Vote(1, 5), Vote(2, 5))
    verdicts = {seated("Doublevoter", "day", changes=changes, seed=n).end_phase(*votes)[0].verdict for n in range(6)}
    assert verdicts == {Verdict("tie-drawn", 4), Verdict("tie-drawn", 5)}


def test_a_mandatory_kill_cannot_be_declined():
    assert seven({"night.must_kill": True}, "night").refusal(OrderKill(0, None)) == Why.MUST_KILL


def test_friendly_fire_may_hit_a_member_whom_another_can_reach():
    game = seven({"groups.mafia.kill.friendly_fire": True}, "night")
    assert team_view(game.state, "mafia").targets == [0, 1, 2, 3, 4, 5, 6]
    game.do(Remove(1))
    assert team_view(game.state, "mafia").targets == [2, 3, 4, 5, 6]


def test_a_teams_kill_is_carried_and_spares_the_team_by_default():
    usual, loose = team_kill(), team_kill(carried=False, friendly_fire=True)
    assert (list(map(type, usual.modifiers)), usual.targets.whom) == ([Carried], "outsiders")
    assert (loose.modifiers, loose.targets.whom) == ((), "anyone")


@pytest.mark.parametrize(
    ("flips", "seat", "label", "gasps"),
    [("side", 0, "Town", True), ("side", 1, "Mafia", False), ("none", 1, "", True)],
)
def test_the_last_gasp_after_a_sudden_death_goes_by_the_flip(flips, seat, label, gasps):
    game = seated("Cop, Mafia Cop, Day Vigilante", "day", changes={"flips": flips, "conduct.last_gasp_minutes": 5})
    (died,) = g.only(ev.Died, game.do(Act(2, seat)))
    assert (died.flip.label, died.flip.how, died.last_gasp) == (label, "sudden", gasps)


def test_a_side_may_win_when_everyone_is_dead():
    game = seated("Vigilante", players=2, changes={"sides.mafia.wins_if_all_die": True})
    game.end_phase(Act(0, 1), OrderKill(1, 0))
    assert game.state.outcome == Outcome("win", Reason("all-dead"), "mafia", (1,))


def test_a_lyncher_left_with_their_mark_is_a_deadlock():
    game = seated("Lyncher", "day", players=3, changes={"sides.lyncher.must_die": True})
    game.do(Remove(2))
    assert game.state.outcome == Outcome("draw", Reason("deadlock"))


def test_a_double_vote_holds_off_parity():
    held, lost = (seated(role, "day", players=3) for role in ("Doublevoter", "Cop"))
    held.do(Remove(1))
    lost.do(Remove(1))
    assert (held.state.outcome, lost.state.outcome.side) == (None, "mafia")


def test_a_free_result_is_shown_to_its_owner_and_the_host():
    game = seven(None)
    game.record(Cleared(2, 3))
    assert [seat_view(game.state, seat).cleared for seat in (2, 3)] == [3, None]
    assert full_view(game.state).cleared == {2: 3}


def test_the_keys_of_an_action_become_its_modifiers():
    assert Kill(kind="kill", verb="shoot").modifiers() == ()
    shot = Kill(kind="kill", verb="shoot", weak=True, compulsive=True, fires_when_killed=True)
    assert list(map(type, shot.modifiers())) == [Weak, Compulsive, Posthumous]
    assert Investigate(kind="investigate", verb="check", reads="side", feeds="mafia").modifiers() == (CopyTo("mafia"),)


def test_the_keys_of_an_action_limit_its_targets():
    heal = Guard(kind="protect", verb="heal", self_target=True, shots=1)
    assert role_ability(heal).targets.whom == "anyone"
    assert role_ability(heal).legal_targets(Situation(0, 2, (0, 1), 1, (1,))) == [0, 1]
    assert legal_targets(heal, 0, (0, 1), 2, 0, ()) == []
    rests = Guard(kind="protect", verb="heal", non_consecutive=True)
    assert [why_idle(rests, 2, None, last) for last in ((), (1,))] == [None, Why.RESTING]


def test_a_result_is_matched_by_its_code_or_else_by_its_text():
    assert NO_RESULT.matches(Finding(1, 0, "Nothing", code="no-result"))
    assert not NO_RESULT.matches(Finding(1, 0, "No Result", code="failed"))
    assert NO_RESULT.matches(Finding(1, 0, "No Result"))


def test_a_pick_adds_a_role_from_the_pool_and_upgrades_the_member_who_made_no_wish():
    pool = {"goon-cop", "roleblocker", "tracker", "bodyguard", "vigilante", "child"}
    for seat in (0, 5, 11):
        game = g.Game(load("stack-the-deck"), 12, seat)
        game.end_phase(Start((seat, "goon")), Choose(seat, PregameChoice({"vest": "yes"})))
        roles = game.state.roles
        assert (roles[seat], len(holders(game, "bulletproof"))) == ("goon", 1)
        assert len(pool.intersection(roles.values())) == 3


def test_the_pool_is_drawn_from_at_random():
    assert len({frozenset(dealt_with_no_pick(seed)) for seed in range(4)}) > 1


def dealt_with_no_pick(seed):
    game = g.Game(load("stack-the-deck"), 12, seed)
    game.end_phase(Start((0, "goon")), Choose(0, PregameChoice({})))
    return game.state.roles.values()


def test_a_recruit_flips_with_their_new_side():
    game = seated("Cult Leader, Cop", changes={"flips": "side", "conduct.last_gasp_minutes": 5})
    game.end_phase(Act(0, 1))
    (died,) = g.only(ev.Died, game.lynch(1))
    assert (died.flip.label, died.last_gasp) == ("Cult", False)


def test_a_feed_needs_a_known_group():
    with pytest.raises(SetupError, match=r"roles\.uc\.action\.feeds: 'nobody' is not one of"):
        load("two-uc", {"roles.uc.action.feeds": "nobody"})
