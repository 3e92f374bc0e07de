"""Hypothesis drives every setup with legal and illegal commands, the hosts' tools among them."""

from collections import Counter
from copy import copy
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from engine import commands as cmd
from engine import events as ev
from engine import history
from engine.commands import RefusedError, Why
from engine.facts import NO_LYNCH, PregameChoice
from engine.setup.pregame import all_picks
from engine.views import seat_view
from tests.support import games as g
from tests.support import roles

# Seats are drawn before the size is known. Most numbers wrap round to a seat; the negative ones mostly name none.
NUMBERS = st.integers(-2, 49)
MAYBE = NUMBERS | st.none()
SETTINGS = settings(
    max_examples=100,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


class Moderation(RuleBasedStateMachine):
    def __init__(self, name):
        super().__init__()
        self.name = name
        self.undo_points = []

    @initialize(data=st.data(), seed=st.integers(0, 999), phases_played=st.integers(0, 8))
    def start(self, data, seed, phases_played):
        plain = roles.load(self.name)
        switches = [switch for switch in plain.house_rules if data.draw(st.booleans())]
        day_rule = data.draw(st.sampled_from([plain.day.rule, "majority", "plurality", "majority-else-plurality"]))
        self.setup = roles.load(self.name, switches, {"day.rule": day_rule})
        self.game = g.Game(self.setup, data.draw(st.sampled_from(plain.sizes)), seed)
        self.send(cmd.Start())
        # Stand-ins take the game some way in, since random commands seldom reach an ending.
        g.play_out(self.game, "opening", phases_played, send=self.send)

    @property
    def state(self):
        return self.game.state

    def seat(self, number):
        return number if number is None or number < 0 else number % self.state.players

    def one_of(self, seats, number):
        """One of `seats`, or now and then anyone."""
        return self.seat(number) if number % 5 == 0 or not seats else sorted(seats)[number % len(seats)]

    def member(self, number):
        return self.one_of([seat for seat in self.state.alive if self.state.group_of(seat)], number)

    @rule(by=NUMBERS, pick=NUMBERS, prisoner=MAYBE)
    def choose(self, by, pick, prisoner):
        picks = [*all_picks(self.setup), {}]
        choice = PregameChoice(picks[pick % len(picks)], self.seat(prisoner)) if pick > 0 else None
        self.send(cmd.Choose(self.member(by), choice))

    @rule(by=NUMBERS, on=MAYBE)
    def vote(self, by, on):
        self.send(cmd.Vote(self.seat(by), self.seat(on)))

    @rule(on=NUMBERS, short=st.integers(0, 2))
    def build_a_wagon(self, on, short):
        living = sorted(self.state.alive)
        for seat in living[short : len(living) // 2 + 1]:
            self.send(cmd.Vote(seat, self.seat(on)))

    @rule(by=NUMBERS, on=MAYBE, second=st.none() | MAYBE)
    def act(self, by, on, second):
        powers = [seat for seat in self.state.roles if self.state.role(seat).action]
        self.send(cmd.Act(self.one_of(powers, by), self.seat(on), self.seat(second)))

    @rule(by=NUMBERS, on=MAYBE, carrier=MAYBE)
    def kill(self, by, on, carrier):
        self.send(cmd.OrderKill(self.member(by), self.seat(on), carrier and self.member(carrier)))

    @rule(by=NUMBERS, pick=NUMBERS)
    def sacrifice(self, by, pick):
        roles = [*self.setup.roles, "nobody"]
        self.send(cmd.Sacrifice(self.member(by), roles[pick % len(roles)]))

    @rule(but=MAYBE)
    def get_ready(self, but):
        for seat in sorted(self.state.alive):
            self.send(cmd.SetReady(seat, seat != self.seat(but)))

    @rule()
    def deadline(self):
        self.send(cmd.EndPhase())

    @rule(tool=st.sampled_from([cmd.Remove, cmd.Suspend]), on=NUMBERS)
    def remove_or_suspend(self, tool, on):
        state = self.state
        involved = {*state.votes, *state.votes.values(), *state.orders, *state.orders.values(), *state.seconds.values()}
        for order in state.team_orders.values():
            involved |= {order.by, order.target, order.carrier}
        self.send(tool(self.one_of(involved & state.alive, on)))

    @rule(on=NUMBERS)
    def pardon(self, on):
        self.send(cmd.Pardon(self.one_of(self.state.suspended, on)))

    @rule(by=NUMBERS, used=st.booleans())
    def close_gasp(self, by, used):
        self.send(cmd.CloseGasp(self.one_of(self.state.gasps, by), used))

    @rule(kind=st.sampled_from(["win", "draw", "stopped", "aborted"]), pick=NUMBERS)
    def conclude(self, kind, pick):
        # Nothing is accepted after an ending, so it is tried on a copy.
        game, points = self.game, list(self.undo_points)
        self.game = copy(game)
        sides = [*self.setup.sides, None, "nobody"]
        self.send(cmd.Conclude(kind, sides[pick % len(sides)]))
        self.game, self.undo_points = game, points

    @rule()
    def undo(self):
        if self.state.outcome or not self.undo_points:
            with pytest.raises(RefusedError):
                self.game.undo()
            return
        gasped = self.state.gasped
        self.game.undo()
        point = self.undo_points.pop()
        # Suspensions and used gasps outlast an undo.
        assert replace(self.state, suspended=point.suspended, gasps=point.gasps, gasped=point.gasped) == point
        assert self.state.gasps <= point.gasps
        assert self.state.gasped == gasped

    def send(self, command):
        before = self.state
        tables = [before.roles, before.stock, before.votes, before.orders, before.team_orders, before.seconds]
        untouched = [dict(table) for table in tables]
        why = self.game.refusal(command)
        assert (why is Why.GAME_OVER) == (before.outcome is not None)
        self.check_against_menus(command, why)
        if why is None:
            events = self.game.do(command)
            if any(isinstance(event, ev.DayEnded | ev.NightEnded | ev.Died) for event in events):
                self.undo_points.append(before)
            self.check_step(before, command, events)
        assert tables == untouched

    def check_against_menus(self, command, why):
        """A target is accepted exactly when the sender's view offers it."""
        state = self.state
        if not isinstance(command, cmd.Act) or command.target is None or command.seat not in range(state.players):
            return
        may_act = state.phase.kind == "night" and command.seat not in state.suspended
        view, named = seat_view(state, command.seat), [command.target, command.second]
        if not (view.action and view.action.takes_two):
            assert (why is None) == (may_act and command.target in view.targets and command.second is None)
        else:
            assert (why is None) == (may_act and len(set(view.targets).intersection(named)) == 2)

    def check_step(self, before, command, events):
        after, told = self.state, self.game.notices
        assert after.flips[: len(before.flips)] == before.flips
        assert before.roles.items() <= after.roles.items()
        assert len(g.only(ev.PhaseBegan | ev.GameEnded, events)) == (after.phase != before.phase)
        if after.phase != before.phase and after.outcome is None:
            assert [note.view.seat for note in told.seats] == sorted(before.alive)
            assert (after.votes, after.orders, after.team_orders, after.ready) == ({}, {}, {}, set())
        if isinstance(command, cmd.EndPhase):
            assert after.phase != before.phase
            assert not before.suspended & after.alive
        if isinstance(command, cmd.Act | cmd.OrderKill | cmd.Sacrifice | cmd.Choose):
            assert (told.public, told.seats, after.phase) == ([], [], before.phase)
        if isinstance(command, cmd.Conclude):
            assert (after.outcome.kind, after.alive) == (command.kind, before.alive)
        elif isinstance(command, cmd.Vote | cmd.Remove | cmd.Pardon) and events and after.phase == before.phase:
            self.check_no_hammer_stands()
        for death in g.only(ev.Died, events):
            assert not death.last_gasp or death.cause not in ("modkill", "disqualified")

    def check_no_hammer_stands(self):
        state = self.state
        wagons = Counter(on for by, on in state.votes.items() if by not in state.suspended)
        assert self.setup.day.rule == "plurality" or 2 * max(wagons.values(), default=0) <= len(state.alive)

    @invariant()
    def the_log_replays(self):
        assert history.replay(self.game.start, self.game.log) == self.state

    @invariant()
    def everyone_is_alive_or_died_once(self):
        state = self.state
        assert sorted([*state.alive, *(flip.seat for flip in state.flips)]) == list(range(state.players))
        assert state.suspended <= state.alive
        assert not state.gasps & (state.alive | state.gasped)
        assert all(seat in state.alive and stock >= 0 for seat, stock in state.stock.items())

    @invariant()
    def only_the_living_take_part(self):
        state = self.state
        if state.outcome:
            return
        assert not state.votes or state.phase.kind == "day"
        assert not (state.orders or state.team_orders) or state.phase.kind == "night"
        assert all(by in state.alive and on in {*state.alive, NO_LYNCH} for by, on in state.votes.items())
        assert all(by in state.alive and on in {*state.alive, None} for by, on in state.orders.items())
        assert all(state.orders[by] not in (on, None) and on in state.alive for by, on in state.seconds.items())
        for group, order in state.team_orders.items():
            team = state.alive.intersection(state.members(group))
            assert {order.by, order.carrier} <= {*team, None}
            if order.sacrifice_as:
                assert order.target == order.by
                assert len(team) > 1
            else:
                assert order.target in {*(state.alive - team), None}

    @invariant()
    def the_game_is_won_exactly_when_the_numbers_say_so(self):
        state = self.state
        if not state.flips:
            return
        living = Counter(state.role(seat).side for seat in state.alive)
        threats = {side: count for side, count in living.items() if self.setup.sides[side].wins == "parity"}
        winners = [side for side in self.setup.sides if not threats and self.setup.sides[side].wins == "last-standing"]
        if not state.alive and len({state.role(seat).side for seat in state.roles} & {*self.setup.threats}) > 1:
            winners = []
        for side, count in threats.items() if len(threats) == 1 else ():
            guns = [seat for seat in state.alive if getattr(state.role(seat).action, "kind", "") == "kill"]
            armed = any(state.stock.get(seat, 1) for seat in guns if state.role(seat).side != side)
            held_off = self.setup.sides[side].stock_holds_parity and armed
            if count >= len(state.alive) - count + held_off:
                winners.append(side)
        assert (state.outcome and state.outcome.side) in (winners or [None])


@pytest.mark.parametrize("name", roles.SOURCES)
def test_any_sequence_of_commands_keeps_the_game_sound(name):
    # The rest share their rules with these, so a shorter run covers what is their own.
    examples = 100 if name in ("two-uc", "corruption") else 40 if name == "every-role" else 12
    run_state_machine_as_test(lambda: Moderation(name), settings=settings(SETTINGS, max_examples=examples))
