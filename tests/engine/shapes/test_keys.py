"""The keys that no published setup has, and what is refused among all the keys for a game's shape."""

import pytest

from engine import events as ev
from engine.commands import Act, OrderKill, Start, Vote, Why
from engine.facts import NO_LYNCH, Phase, Verdict
from engine.setup.length import longest_game
from engine.setup.loading import SetupError, check_setup
from engine.views import public_view, seat_view
from tests.support import games as g
from tests.support.shapes import PUBLISHED, dead, holders, load, result, started, table

TIED = [Vote(0, 1), Vote(1, 2), Vote(2, NO_LYNCH)]


def seven(changes, phase="day", seed=0, number=1):
    return table("mountainous", "goon*2 townie*5", phase, number, changes, seed)


def lynched_over_seeds(changes, votes):
    games = [seven(changes, seed=seed) for seed in range(40)]
    return {game.end_phase(*votes)[0].verdict.lynched for game in games}


def test_a_random_tie_break_draws_among_the_tied_players():
    changes = {"day.rule": "plurality", "day.ties": "random"}
    assert lynched_over_seeds(changes, TIED) == {1, 2}
    assert lynched_over_seeds(changes, []) == {None}
    assert lynched_over_seeds({"day.ties": "random"}, TIED) == {None}


def test_a_forecast_does_not_give_the_draw_away():
    game = seven({"day.rule": "plurality", "day.ties": "random"})
    game.do(*TIED)
    assert public_view(game.state).verdict == Verdict("tie-drawn")


def test_a_mandatory_lynch_always_finds_someone():
    changes = {"day.must_lynch": True}
    assert seven(changes).refusal(Vote(0, NO_LYNCH)) == Why.MUST_LYNCH
    assert lynched_over_seeds(changes, TIED[:1]) == {1}
    assert lynched_over_seeds(changes, TIED[:2]) == {1, 2}
    assert lynched_over_seeds(changes, []) == set(range(7))


@pytest.mark.parametrize(
    ("rule", "day", "hammers", "one_vote_lynches"),
    [
        ("majority", 1, False, True),
        ("majority", 2, True, False),
        ("plurality", 1, False, True),
        ("plurality", 2, True, True),
    ],
)
def test_majority_from_a_given_day(rule, day, hammers, one_vote_lynches):
    many, few = (seven({"day.rule": rule, "day.majority_from": 2}, number=day) for _ in range(2))
    many.do(*(Vote(voter, 6) for voter in range(4)))
    few.end_phase(Vote(0, 6))
    assert (bool(dead(many)), bool(dead(few))) == (hammers, one_vote_lynches)


def test_a_mandatory_kill_cannot_be_declined_and_is_drawn_outside_the_team():
    games = [seven({"night.must_kill": True}, "night", seed) for seed in range(30)]
    assert games[0].refusal(OrderKill(0, None)) == Why.MUST_KILL
    assert all(g.only(ev.NightEnded, game.end_phase())[0].deeds[0].drawn for game in games)
    assert {tuple(dead(game)) for game in games} == {(seat,) for seat in range(2, 7)}


def test_a_mandatory_kill_leaves_an_order_alone_and_waits_for_its_first_night():
    ordered = seven({"night.must_kill": True}, "night")
    ordered.end_phase(OrderKill(0, 3))
    early = seven({"night.must_kill": True, "groups.mafia.kill.first_night": 2}, "night")
    early.end_phase(OrderKill(0, None))
    assert (dead(ordered), dead(early)) == ([3], [])


def test_a_mandatory_kill_that_nobody_carries():
    game = g.two_uc("night", changes={"night.must_kill": True})
    game.end_phase()
    assert [game.state.side(seat) for seat in dead(game)] == ["town"]


def test_a_mandatory_kill_comes_before_the_last_members_own_action():
    game = table("c9-plus-plus", "mafia-roleblocker townie*4", "night", changes={"night.must_kill": True})
    deeds = g.only(ev.NightEnded, game.end_phase(Act(0, 1)))[0].deeds
    assert ([deed.ability for deed in deeds], len(dead(game))) == (["kill"], 1)


def test_a_day_action_is_one_a_day_however_many_lynches():
    game = started("ps-desperado", {"day.lynches": 2}, players=10)
    (shooter,), (first, second) = holders(game, "desperado"), holders(game, "goon")
    game.end_phase(Act(shooter, first))
    assert (game.state.phase, game.refusal(Act(shooter, second))) == (Phase("day", 1, 2), Why.ACTED_TODAY)


def test_a_draw_takes_three_whole_days_of_two_lynches():
    game, phases = started("double-day"), 0
    while not result(game):
        game.end_phase()
        phases += 1
    assert (phases, result(game)) == (9, "draw")


def test_a_free_result_is_another_town_player_and_comes_with_the_card():
    told = set()
    for seed in range(20):
        game = started("cop-9", {"roles.cop.free_result": True}, seed)
        (cop,) = holders(game, "cop")
        cleared = {seat: view.cleared for seat in range(9) if (view := seat_view(game.state, seat)).cleared is not None}
        assert list(cleared) == [cop]
        assert game.state.roles[cleared[cop]] == "townie"
        assert [notice.view.seat for notice in game.notices.seats] == list(range(9))
        told.add(cleared[cop])
    assert len(told) > 4


def test_a_side_that_needs_a_majority():
    game = table("mountainous", "townie*3 goon*2", changes={"sides.mafia.wins_at": "majority"})
    game.lynch(0)
    assert result(game) is None
    game.end_phase(OrderKill(3, 1))
    assert result(game) == "mafia"


def drawing(*draws, players=(7,)):
    return {"deals": [{"players": list(players), "roles": {"goon": 2}, "fill": "townie", "draws": list(draws)}]}


def perhaps(role, weight=1):
    return {"lots": {"yes": {"weight": weight, "gives": [{role: 1}]}, "no": {}}}


def test_draws_are_weighted_and_independent():
    line_ups = load("c9", drawing(perhaps("cop", 3), perhaps("doctor"))).deals[0].line_ups
    chances = {" ".join(line_up.roles[2:]): line_up.chance for line_up in line_ups}
    assert chances == {"cop doctor": 0.375, "cop": 0.375, "doctor": 0.125, "": 0.125}


def test_a_practice_game_can_wish_for_the_rarest_role():
    game = g.Game(load("c9-plus-plus"), 13)
    game.do(Start((0, "other-mason")))
    assert game.state.roles[0] == "other-mason"


@pytest.mark.parametrize(
    ("name", "changes", "fault"),
    [
        ("c9", drawing(perhaps("elf")), "'elf' is not one of"),
        ("c9", drawing(*[perhaps("cop")] * 6), "more roles than the 7 players"),
        ("c9", drawing({"times": 10, "lots": {key: {} for key in "abcdefghij"}}), "92,378 decks, and the most is"),
        ("mountainous", {"has_nights": False}, "groups.mafia.kill: there are no nights to kill in"),
        ("two-of-four", {"has_nights": False, "groups.mafia.kill": False}, "it acts at night, and there are no nights"),
        ("nightless", {"day.lynches": 2}, "each lynch has a day of its own"),
        ("nightless", {"sides.town.wins_at": "last"}, "only for a side that wins by 'parity'"),
        ("nightless", {"sides.mafia.loses_with": ["townie"]}, "'townie' is not one of"),
        ("nightless", {"roles.goon.hits": ["townie"]}, "has 'Desperado' in it"),
        ("nightless", {"roles.goon.until": 1}, "has a power in it"),
        ("nightless", {"roles.goon.results_at_death": True}, "has an investigation in it"),
        ("nightless", {"roles.goon.takes_kill_of": ["mafia"]}, "has a block in it"),
        ("nightless", {"roles.goon.knows_who": ["king"]}, "'king' is not one of"),
        ("dethy", {"roles.cop.free_result": True}, "its holder could tell it from the card"),
        ("lyncher", {"sides.lyncher.becomes": "mafia"}, "'mafia' is not one of"),
        ("jungle-republic", {"sides.werewolf.with_rivals": "level"}, "only one may have with_rivals"),
        ("jungle-republic", {"sides.werewolf.wins_at": "last"}, "give either this or wins_at"),
        ("jungle-republic", {f"sides.{it}.wins_if_all_die": True for it in ("mafia", "werewolf")}, "only one may have"),
        ("stack-the-deck", {"pregame.from_pool": 4}, "up to 7 are drawn from it"),
        ("stack-the-deck", {"pregame.pool": ["tracker"] * 12, "pregame.from_pool": 7}, "no room for 10 more"),
        ("stack-the-deck", {"pregame.pool": ["goon"] * 5}, "'goon' is not one of"),
        ("stack-the-deck", {"pregame.options.vest.upgrade": "tracker"}, "'tracker' is not one of"),
        ("stack-the-deck", {"pregame.options.vest.replaces": {"townie": "goon"}}, "'townie' is not one of"),
    ],
)
def test_what_is_refused(name, changes, fault):
    with pytest.raises(SetupError, match=fault):
        load(name, changes)


def test_a_side_that_has_lost_from_the_start_is_refused():
    with pytest.raises(SetupError, match="'town' has won from the start"):
        check_setup(PUBLISHED["white-flag"].replace("loses_at = 1", "loses_at = 3"))


def test_the_length_of_a_game():
    lengths = {"trio": 1, "lovers": 2, "polygamist": 2, "vengeful": 3, "c9": 3, "white-flag": 5, "nightless": 10}
    assert {name: longest_game(load(name), load(name).sizes[0]) for name in lengths} == lengths
