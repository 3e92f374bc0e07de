"""One simulated game, runs of a few, and their tallies."""

import hmac
from collections import Counter

import pytest

from engine import commands as cmd
from engine.facts import Finding, Phase, PregameChoice
from engine.rules.dice import Dice
from engine.setup.pregame import all_picks
from engine.simulation.rates import Tally, by_choice, by_size, tally, wilson
from engine.simulation.runs import Ending, RunPlan, play_games
from engine.simulation.simulated_game import SimulatedGame
from tests.support import games as g
from tests.support.roles import dealing

CAST = "cop goon jester doctor townie townie townie"


def started(changes=None):
    match = SimulatedGame(dealing(CAST, changes), 7, bytes(32))
    return match, {match.view(seat).card: seat for seat in range(7)}


def spy_on(monkeypatch):
    """Every command that any match is sent from now on, with the match."""
    sent, send = [], SimulatedGame.send
    monkeypatch.setattr(
        SimulatedGame, "send", lambda match, command: (sent.append((match, command)), send(match, command))
    )
    return sent


def test_a_seat_keeps_its_own_results_from_night_to_night():
    match, seats = started({"first_phase": "night"})
    cop, goon, doctor = seats["cop"], seats["goon"], seats["doctor"]
    for command in (cmd.Act(cop, goon), cmd.EndPhase(), cmd.EndPhase(), cmd.Act(cop, doctor), cmd.EndPhase()):
        match.send(command)
    assert match.results(cop) == [Finding(0, goon, "Guilty"), Finding(1, doctor, "Innocent")]
    assert match.results(goon) == []


@pytest.mark.parametrize(("rule", "votes", "deadline"), [("majority", 4, []), ("plurality", 1, [cmd.EndPhase()])])
def test_a_lynch_takes_the_fewest_votes(monkeypatch, rule, votes, deadline):
    match, seats = started({"day.rule": rule})
    sent, target = spy_on(monkeypatch), seats["doctor"]
    match.lynch(target)
    voters = [seat for seat in range(7) if seat != target][:votes]
    assert [command for _, command in sent] == [*(cmd.Vote(voter, target) for voter in voters), *deadline]
    assert ([flip.seat for flip in match.public.flips], match.public.phase) == ([target], Phase("night", 1))


@pytest.mark.parametrize(("self_votes", "alive"), [(True, 1), (False, 2)])
def test_one_of_the_last_two_is_lynched_only_with_their_own_vote(self_votes, alive):
    match = SimulatedGame(dealing("goon killer townie", {"day.self_votes": self_votes}), 3, bytes(32))
    match.send(cmd.Remove(next(seat for seat in range(3) if match.view(seat).card == "townie")))
    match.lynch(match.public.alive[0])
    assert len(match.public.alive) == alive


def test_the_winning_sides_are_revealed_only_at_the_end():
    match, seats = started()
    match.lynch(seats["jester"])
    with pytest.raises(ValueError, match=r"^the game is not over$"):
        match.reveal()
    match.send(cmd.Remove(seats["goon"]))
    assert match.reveal() == (None, {"town", "jester"})


def test_a_game_can_be_recomputed_from_the_seed_and_its_number(monkeypatch):
    setup, sent = g.load("trio"), spy_on(monkeypatch)
    for number in range(6):
        endings = play_games(RunPlan(setup, (3,), "random", seed=9), range(number, number + 1))
        played = sent[-1][0]
        seed = hmac.digest(b"9", str(number).encode(), "sha256")
        again, lynched = SimulatedGame(setup, 3, seed), Dice(seed.hex(), "policy").below(3)
        assert played.public.flips[0].seat == lynched
        winner = "town" if again.view(lynched).team else "mafia"
        assert endings == {Ending(3, None, frozenset({winner}), False): 1}


def test_games_take_the_choices_and_then_the_sizes_in_turn():
    plan = RunPlan(g.load("two-uc", changes={"day.rule": "plurality"}), (20, 21), "random", seed=1)
    endings = [next(iter(play_games(plan, range(number, number + 1)))) for number in (0, 1, 2, 5)]
    assert [(ending.players, ending.choice) for ending in endings] == [(20, 0), (20, 1), (21, 0), (20, 1)]


def test_without_a_choice_games_take_the_sizes_in_turn_and_all_are_counted():
    setup = g.load("mountainous")
    endings = play_games(RunPlan(setup, (5, 6), "random", seed=1), range(1, 8))
    assert {size: result.games for size, result in by_size(setup, endings).items()} == {5: 3, 6: 4}


def test_the_team_picks_a_prisoner_from_outside_it_when_the_fates_need_one(monkeypatch):
    setup, sent = g.load("corruption"), spy_on(monkeypatch)
    picks = all_picks(setup)
    jailed = next(place for place, pick in enumerate(picks) if pick["corrupted"] == "jailkeeper")
    play_games(RunPlan(setup, (9,), "random", seed=1), range(1))
    play_games(RunPlan(setup, (9,), "random", seed=1), range(jailed, jailed + 24 * 6, 24))
    first, *rest = [(match, command) for match, command in sent if isinstance(command, cmd.Choose)]
    assert (first[1].choice, len(rest)) == (PregameChoice(picks[0]), 6)
    for match, command in rest:
        assert command.choice.picks == picks[jailed]
        assert match.view(command.choice.prisoner).team is None
        assert command.seat == match.view(command.seat).team.members[0]


@pytest.mark.parametrize(("policy", "checks"), [("informed", True), ("random", False)])
def test_only_an_informed_cop_investigates(monkeypatch, policy, checks):
    sent = spy_on(monkeypatch)
    assert play_games(RunPlan(dealing(CAST, {"first_phase": "night"}), (7,), policy, seed=1), range(2)).total() == 2
    assert any(isinstance(command, cmd.Act) for _, command in sent) == checks


def test_a_game_in_which_nobody_can_die_is_a_draw(monkeypatch):
    monkeypatch.setattr(SimulatedGame, "lynch", lambda match, _: match.send(cmd.EndPhase()))
    setup = dealing("goon bulletproof bulletproof")
    assert play_games(RunPlan(setup, (3,), "random", seed=1), range(2)) == {Ending(3, None, frozenset(), True): 2}


ENDINGS = Counter(
    {
        Ending(8, 1, frozenset({"town", "jester"}), False): 5,
        Ending(7, 1, frozenset({"mafia"}), False): 3,
        Ending(7, 0, frozenset({"town"}), False): 1,
        Ending(7, None, frozenset(), True): 2,
    }
)


def wins(**counts):
    return dict.fromkeys(("town", "mafia", "killer", "jester", "survivor"), 0) | counts


def test_a_tally_counts_every_winning_side():
    result = tally(dealing(CAST), ENDINGS)
    assert result == Tally(11, wins(town=6, mafia=3, jester=5), 2)
    assert (result.rate("town"), result.interval("mafia")) == (6 / 11, wilson(3, 11))


def test_tallies_by_size_and_by_choice_are_in_order():
    assert list(by_size(dealing(CAST), ENDINGS).items()) == [
        (7, Tally(6, wins(town=1, mafia=3), 2)),
        (8, Tally(5, wins(town=5, jester=5), 0)),
    ]
    assert list(by_choice(dealing(CAST), ENDINGS).items()) == [
        (0, Tally(1, wins(town=1), 0)),
        (1, Tally(8, wins(town=5, mafia=3, jester=5), 0)),
    ]


@pytest.mark.parametrize(
    ("won", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_the_wilson_interval(won, games, interval):
    assert wilson(won, games) == pytest.approx(interval, abs=1e-4)


def test_rounding_never_takes_an_interval_past_0_or_1():
    assert all(wilson(0, games)[0] >= 0 and wilson(games, games)[1] <= 1 for games in range(1, 200))


def test_without_a_choice_each_game_is_at_the_next_size():
    plan = RunPlan(g.load("mountainous"), (5, 6, 7), "random", seed=1)
    assert [ending.players for number in range(4) for ending in play_games(plan, range(number, number + 1))] == [
        5,
        6,
        7,
        5,
    ]
