"""What one phase leaves for the next: rests, spent shots, past targets, past kills and lovers."""

import pytest

from engine import events as ev
from engine.commands import Act, EndPhase, OrderKill, RefusedError, Remove, SetFallback, SetReady, Suspend, Vote, Why
from engine.facts import Phase
from engine.story import chapters
from engine.views import seat_view, team_view
from tests.support.games import only
from tests.support.seated import seated
from tests.support.shapes import dead

GOON = 8


def heard(events):
    return [(it.seat, it.finding.code, *it.finding.words) for it in only(ev.Learned, events)]


def refused(game, command):
    with pytest.raises(RefusedError) as caught:
        game.do(command)
    return caught.value.why, caught.value.seat


def test_a_non_consecutive_vest_rests_for_one_night_after_it_stops_a_kill():
    soon, later = seated("Non-Consecutive Bulletproof"), seated("Non-Consecutive Bulletproof")
    soon.end_phase(OrderKill(GOON, 0), EndPhase(), EndPhase(), OrderKill(GOON, 0))
    later.end_phase(OrderKill(GOON, 0), *[EndPhase()] * 4, OrderKill(GOON, 0))
    assert [(flip.seat, flip.phase) for flip in soon.state.flips] == [(0, Phase("night", 2))]
    assert dead(later) == []


@pytest.mark.parametrize("lynches", [1, 2])
def test_an_indecisive_day_action_needs_a_new_target_the_next_day(lynches):
    game = seated("Indecisive Day Cop", changes={"day.lynches": lynches})
    game.do(EndPhase(), Act(0, 1), *[EndPhase()] * (lynches + 1))
    assert game.state.phase.number == 3
    assert (game.refusal(Act(0, 1)), game.refusal(Act(0, 2))) == (Why.SAME_TARGET, None)


def test_a_day_action_stays_taken_in_the_second_round_of_voting():
    game = seated("Day Cop", changes={"day.lynches": 2})
    game.end_phase(EndPhase(), Act(0, 1))
    assert (game.state.phase, game.refusal(Act(0, 2))) == (Phase("day", 2, 2), Why.ACTED_TODAY)


def test_an_indecisive_goon_cannot_carry_the_kill_to_the_same_player_again():
    game = seated("Indecisive Goon, Bulletproof", players=7)
    game.end_phase(Remove(6), OrderKill(0, 1), EndPhase())
    assert refused(game, OrderKill(0, 1)) == (Why.CANNOT_CARRY, 0)
    assert team_view(game.state, "mafia").targets == [2, 3, 4, 5]


def test_a_one_shot_goon_carries_one_kill():
    game = seated("1-shot Goon")
    game.end_phase(OrderKill(0, 1), EndPhase())
    assert team_view(game.state, "mafia").carriers(2) == [GOON]


def test_a_day_goon_cannot_shoot_the_team():
    game = seated("Day Goon", "day")
    assert (game.refusal(Act(0, GOON)), game.refusal(Act(0, 1))) == (Why.TARGET_IN_TEAM, None)


def test_an_even_night_role_waits_for_night_two():
    assert [seated("Even-Night Cop", number=n).refusal(Act(0, 1)) for n in (1, 2)] == [Why.NOT_TONIGHT, None]


def test_a_choice_is_refused_once_its_trait_has_no_shot_left():
    game = seated("1-shot Hunter Bulletproof")
    assert game.refusal(Act(0, 1)) is None
    game.record(ev.StockChanged(0, 0, "spent by the test", "hunter"))
    assert game.refusal(Act(0, 1)) == Why.NO_SHOTS


def test_a_backup_acts_once_woken():
    game = seated("Backup Cop, Cop")
    assert game.refusal(Act(0, 2)) == Why.DORMANT
    game.end_phase(OrderKill(GOON, 1), EndPhase())
    assert game.refusal(Act(0, 2)) is None


@pytest.mark.parametrize(("first", "then"), [(0, 1), (1, 0)])
def test_a_universal_backup_takes_the_earliest_seat_of_one_phase(first, then):
    game = seated("Cop, Doctor, Universal Backup", "day")
    game.end_phase(Remove(first), Remove(then))
    assert [role.name for role in game.state.roles_held(2)] == ["Town Universal Backup", "Town Cop"]


@pytest.mark.parametrize(
    ("cast", "orders", "shots"),
    [
        ("1-shot Godfather, Cop", [Act(1, 0)], {"0/godfather": 0}),
        ("Werewolf 1-shot Godfather, Seer", [Act(1, 0)], {"0/godfather": 0}),
        ("1-shot Ascetic, Cop", [Act(1, 0)], {"0/ascetic": 0}),
        ("Bulletproof 1-shot Bulletproof", [OrderKill(GOON, 0)], {"0/bulletproof-2": 1}),
    ],
)
def test_a_trait_spends_a_shot_only_when_it_is_needed(cast, orders, shots):
    game = seated(cast)
    game.end_phase(*orders)
    assert game.state.stock == shots


def test_a_detective_finds_an_earlier_nights_kill():
    game = seated("Detective, Vigilante")
    assert heard(game.end_phase(Act(1, 2), EndPhase(), EndPhase(), Act(0, 1))) == [(0, "tried-to-kill")]


@pytest.mark.parametrize(("shots", "code"), [(1, "no-unused-kill"), (2, "unused-kill")])
def test_a_psychologist_counts_a_shot_lost_to_a_block_tonight(shots, code):
    game = seated(f"Psychologist, {shots}-shot Vigilante, Roleblocker")
    assert heard(game.end_phase(Act(0, 1), Act(1, 3), Act(2, 1))) == [(0, code)]


def test_a_cupids_lovers_know_each_other_and_die_together_later():
    game = seated("Cupid, Cupid")
    game.end_phase(Act(0, 2, 3), Act(1, 2, 4))
    assert [seat_view(game.state, seat).secrets.lovers for seat in (2, 3, 4)] == [(3, 4), (2,), (2,)]
    game.do(Remove(3))
    assert dead(game) == [2, 3, 4]


def test_a_cupids_lovers_part_once_their_enabler_is_dead():
    game = seated("Cupid, Lover Enabler")
    game.end_phase(Act(0, 2, 3), OrderKill(GOON, 1))
    game.do(Remove(3))
    assert dead(game) == [1, 3]


def test_six_lovers_make_three_couples():
    partners = seated(", ".join(["Lover"] * 6)).state.statuses.partners
    assert [partners[partner] for seat in range(6) for partner in partners[seat]] == [(seat,) for seat in range(6)]


def test_an_activated_innocent_child_is_announced_once_and_no_other_trait_is():
    game = seated("Activated Innocent Child, Activated Bulletproof")
    assert game.refusal(Act(0, 1)) == Why.ONLY_SELF
    assert only(ev.Announced, game.end_phase(Act(0, 0), Act(1, 1))) == [ev.Announced(0)]
    assert only(ev.Announced, game.end_phase(EndPhase(), Act(0, 0))) == []


@pytest.mark.parametrize("phase", ["day", "night"])
def test_a_fallback_list_is_for_the_compulsive_and_names_real_seats(phase):
    game = seated("Compulsive Cop, Cop", phase)
    assert game.refusal(SetFallback(0, tuple(range(9)))) is None
    assert game.refusal(SetFallback(1, (2,))) == Why.NO_POWER
    for command in (SetFallback(0, (9,)), SetFallback(0, (1,) * 10), SetFallback(9, (1,))):
        assert game.refusal(command) == Why.NO_SUCH_SEAT


def test_a_compulsive_day_action_is_drawn_at_the_days_end():
    (deed,) = only(ev.DayActed, seated("Compulsive Day Cop", "day").end_phase())[0].deeds
    assert (deed.target, deed.drawn, deed.manner) == (1, True, "by-list")


def test_a_compulsive_night_action_waits_for_the_night_and_may_be_given_freely():
    game = seated("Compulsive Cop", "day")
    assert only(ev.Ordered, game.end_phase()) == []
    (deed,) = only(ev.NightEnded, game.end_phase(Act(0, 3)))[0].deeds
    assert (deed.target, deed.drawn, deed.manner) == (3, False, None)


def test_the_carrier_of_the_kill_cannot_also_act_under_act_or_kill():
    game = seated("Mafia Roleblocker", changes={"night.act_or_kill": True})
    game.do(OrderKill(0, 1))
    assert refused(game, Act(0, 2)) == (Why.ACT_OR_KILL, 0)


def test_an_order_needs_a_living_target_and_a_removal_drops_it():
    game = seated("Cop")
    events = game.do(Act(0, 1), SetReady(2), Remove(1))
    assert only(ev.OrderDropped | ev.Readied, events) == [ev.OrderDropped(0, "cop"), ev.Readied(2, False)]
    assert (refused(game, Act(0, 1)), game.refusal(Act(0, 9))) == ((Why.TARGET_DEAD, 1), Why.NO_SUCH_SEAT)


def test_only_a_living_seats_ready_can_be_cleared_while_it_is_suspended():
    game = seated("Cop")
    game.do(SetReady(0), Suspend(0), Suspend(1))
    commands = (SetReady(0, ready=False), SetReady(0), SetReady(1, ready=False))
    assert [game.refusal(command) for command in commands] == [None, Why.SENDER_SUSPENDED, Why.SENDER_SUSPENDED]


@pytest.mark.parametrize(("cast", "phase"), [("Messenger", "night"), ("Day Messenger", "day")])
def test_a_message_is_logged_and_delivered(cast, phase):
    game = seated(cast, phase)
    game.end_phase(Act(0, 1, message="hello"))
    assert only(ev.Ordered, game.log) == [ev.Ordered(0, 1, None, False, "messenger", "hello")]
    assert heard(game.log) == [(1, "message", "hello")]
    assert only(ev.Learned, game.log)[0].finding.named is None


def test_the_story_of_a_day_keeps_every_action_and_only_unasked_news():
    game = seated("Day Cop, Day Fruit Vendor", "day")
    game.do(Act(0, 2), Act(1, 3))
    (day,) = chapters(game.start, enumerate(game.log))
    assert [(deed.seat, deed.target) for deed in day.deeds] == [(0, 2), (1, 3)]
    assert [(finding.target, finding.code) for finding in day.told] == [(3, "fruit")]


def test_a_lyncher_must_vote_in_the_lynch():
    game = seated("Lyncher", "day")
    game.do(*(Vote(voter, game.state.statuses.marks[0]) for voter in range(1, 6)))
    assert (len(dead(game)), game.state.statuses.fulfilled) == (1, frozenset())


def test_an_heir_gets_a_neighborizers_chat_but_no_chat_from_a_cop():
    games = [seated(f"{role}, Universal Backup") for role in ("Neighborizer", "Cop", "Backup Neighborizer")]
    joined = [[it.seat for it in only(ev.Joined, game.end_phase(OrderKill(GOON, 0)))] for game in games]
    assert joined == [[1], [], []]


def test_a_compulsive_goon_kills_the_next_seat_and_still_acts():
    game = seated("Mafia Compulsive Goon Compulsive Roleblocker")
    deeds = only(ev.NightEnded, game.end_phase())[0].deeds
    assert sorted((deed.ability, deed.seat, deed.target) for deed in deeds) == [("kill", 0, 1), ("roleblocker", 0, 1)]
