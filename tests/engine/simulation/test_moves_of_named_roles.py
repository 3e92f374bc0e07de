"""The orders that the policies and the stand-ins give, with the dice under the test's control."""

import pytest

from engine import events as ev
from engine.commands import Act, OrderKill, Sacrifice, SetReady, Vote
from engine.facts import Finding, Phase
from engine.setup.loading import parse_setup
from engine.simulation.at_random import AtRandom
from engine.simulation.evidence import Odds
from engine.simulation.informed import Informed
from engine.simulation.rates import tally
from engine.simulation.repertoire import ignored
from engine.simulation.runs import RunPlan, play_games
from engine.simulation.stand_ins import pick_own_moves, pick_secret_moves, pick_vote
from engine.statuses import Cleared
from engine.views import public_view, seat_view
from tests.support import games as g
from tests.support.named import compiled

ACT_OR_KILL = {"night.act_or_kill": True}


class LastOfEachLot:
    def __init__(self, roll=1):
        self.roll, self.sides = roll, []

    def pick(self, items):
        return items[-1]

    def below(self, sides):
        self.sides.append(sides)
        return self.roll


class Table(g.Game):
    """Night 1, with the listed roles seated in order and Vanilla Townies after them as far as seat 6."""

    def __init__(self, roles, changes=None, results=None):
        townies = 7 - len(roles.split(";"))
        setup = parse_setup(compiled(f"{roles}; {townies} Vanilla Townies"), changes=changes or {})
        super().__init__(setup, 7)
        *listed, townie = setup.roles
        self.record(ev.Dealt(dict(enumerate([*listed, *[townie] * townies]))), ev.PhaseBegan(Phase("night", 1)))
        self.public, self.known = public_view(self.state), results or {}

    def view(self, seat):
        return seat_view(self.state, seat)

    def results(self, seat):
        return self.known.get(seat, [])

    def informed_orders(self):
        return Informed(self, LastOfEachLot(), Odds(self.state.setup, 7)).night_orders()

    def own_moves(self, seat):
        return pick_own_moves(self.view(seat), LastOfEachLot())

    def powers(self, seat):
        return list(self.view(seat).powers)


@pytest.mark.parametrize("role", ["Cop", "Seer", "Vanilla Cop", "Goon Cop", "Gunsmith", "Doctor", "Bodyguard"])
def test_informed_uses_a_power_that_it_knows(role):
    table = Table(f"Town {role}; Goon")
    assert table.informed_orders() == [Act(0, 6, ability=table.powers(0)[0]), OrderKill(1, 6, 1)]
    assert ignored(table.state.setup) == []


@pytest.mark.parametrize("role", ["Follower", "Detective", "Day Vigilante"])
def test_informed_gives_any_other_power_no_order_and_says_so(role):
    table = Table(f"Town {role}; Goon")
    assert table.informed_orders() == [OrderKill(1, 6, 1)]
    assert ignored(table.state.setup) == [role]


def test_a_choice_is_not_among_the_ignored_powers():
    assert ignored(g.load("vengeful")) == []


def test_informed_draws_one_of_several_powers():
    table = Table("Jack of all Trades (Cop, Doctor); Goon")
    assert table.informed_orders()[0] == Act(0, 6, ability=table.powers(0)[1])


def test_informed_drops_only_the_carriers_own_action_where_they_must_choose():
    table = Table("Cop; Mafia Roleblocker", ACT_OR_KILL)
    assert table.informed_orders() == [Act(0, 6, ability=table.powers(0)[0]), OrderKill(1, 6, 1)]


@pytest.mark.parametrize(("seen", "victim"), [("Doctor", 3), ("Vanilla", 6)])
def test_the_mafia_kill_a_named_role_that_has_something_to_use(seen, victim):
    table = Table("Mafia Role Cop; Doctor", results={0: [Finding(1, 3, seen)]})
    assert table.informed_orders()[0] == OrderKill(0, victim, 0)


def test_at_random_the_first_member_carries_the_kill():
    table = Table("Mafia Goon; Mafia Roleblocker")
    assert AtRandom(table, LastOfEachLot()).night_orders() == [OrderKill(0, 6)]


def test_a_cop_who_claims_also_clears_their_free_result():
    table = Table("Cop; Goon")
    table.record(Cleared(0, 6))
    # The Cop is accused first, and then the lot falls on the last of those who are left.
    dice = LastOfEachLot()
    dice.pick = lambda seats: 0 if 0 in seats else seats[-1]
    assert Informed(table, dice, Odds(table.state.setup, 7)).choose_lynch() == 5


def test_a_stand_in_draws_one_of_several_powers_and_then_leaves_it():
    table = Table("Jack of all Trades (Cop, Doctor); Goon")
    order = Act(0, 6, ability=table.powers(0)[1])
    assert table.own_moves(0) == [order]
    table.do(order)
    assert table.own_moves(0) == []


def test_a_stand_in_makes_a_choice_once():
    table = Table("Town Hunter; Goon")
    choice = Act(0, 6, ability=table.powers(0)[0])
    assert table.own_moves(0) == [choice]
    table.do(choice)
    assert table.own_moves(0) == []


def test_a_stand_ins_choice_does_not_take_the_place_of_its_action():
    table = Table("Town Hunter Cop; Goon")
    keys = {power.ability.when: key for key, power in table.view(0).powers.items()}
    choice, action = Act(0, 6, ability=keys["choice"]), Act(0, 6, ability=keys["night"])
    assert table.own_moves(0) == [choice, action]
    table.do(choice)
    assert table.own_moves(0) == [action]


@pytest.mark.parametrize(("act_or_kill", "carrier", "acts"), [(True, 0, False), (True, 1, True), (False, 0, True)])
def test_a_stand_in_who_carries_the_kill_acts_only_where_both_are_allowed(act_or_kill, carrier, acts):
    table = Table("Mafia Roleblocker; Goon", {"night.act_or_kill": act_or_kill})
    table.do(OrderKill(1, 5, carrier))
    assert table.own_moves(0) == [Act(0, 6, ability=table.powers(0)[0])] * acts


@pytest.mark.parametrize(
    ("roles", "carrier", "acts"), [("Mafia Roleblocker", 0, False), ("Mafia Roleblocker; Goon", 1, True)]
)
def test_a_stand_in_who_draws_the_kill_gives_up_their_action_where_they_must_choose(roles, carrier, acts):
    table = Table(roles, ACT_OR_KILL)
    own = [Act(0, 6, ability=table.powers(0)[0])] * acts
    assert pick_secret_moves(table.view(0), LastOfEachLot()) == [*own, OrderKill(0, 6, carrier), SetReady(0)]


@pytest.mark.parametrize(("roll", "move"), [(0, Sacrifice), (1, OrderKill)])
def test_a_stand_in_sacrifices_one_time_in_six(roll, move):
    dice = LastOfEachLot(roll)
    moves = pick_secret_moves(seat_view(g.two_uc("night").state, g.MAF1), dice)
    assert ([type(it) for it in moves], dice.sides) == ([move, SetReady], [6])


def test_a_stand_in_with_no_suspect_abstains_where_no_lynch_is_barred():
    game = g.two_uc(roles=("mafia", "mafia"), changes={"day.must_lynch": True})
    assert pick_vote(seat_view(game.state, 1), LastOfEachLot()) == Vote(1, None)


def test_a_lynched_vengeful_takes_someone_along():
    """Of three players, a lynched Townie would leave the Goon the winner, but shoots them half the time."""
    setup = parse_setup(compiled("2 Town Vengeful; Goon"))
    endings = play_games(RunPlan(setup, (3,), "random", 1), range(150))
    assert tally(setup, endings).rate(setup.town) == pytest.approx(1 / 3 + 2 / 3 / 2, abs=0.12)
