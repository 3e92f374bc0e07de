"""Hypothesis drives random lists of named roles with legal and illegal commands. All that they cause is worded too."""

import json
import random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule, run_state_machine_as_test

from bot.render.context import RenderContext
from bot.render.host import secrets
from bot.render.message import fit
from bot.render.private import powers, seat
from bot.render.public import town
from bot.storage import codec
from engine import commands as cmd
from engine import events as ev
from engine import notices as told
from engine.commands import Why
from engine.facts import MAIN, NO_LYNCH
from engine.rules.orders import legal_orders
from engine.setup.loading import parse_setup
from engine.views import seat_view
from tests.engine.test_state_machine import MAYBE, NUMBERS, SETTINGS, Moderation
from tests.support import games as g
from tests.support.named import random_source


class NamedModeration(Moderation):
    @initialize(seed=st.integers(0, 99_999), phases_played=st.integers(0, 4))
    def start(self, seed, phases_played):
        self.setup = parse_setup(random_source(random.Random(seed)))
        self.game = g.Game(self.setup, self.setup.sizes[0], seed)
        self.send(cmd.Start())
        g.play_out(self.game, "opening", phases_played, send=self.send)

    @rule(by=NUMBERS, pick=NUMBERS, on=MAYBE, second=NUMBERS)
    def act(self, by, pick, on, second):
        able = [seat for seat in self.state.alive if powers.usable(seat_view(self.state, seat))]
        actor = self.one_of(able, by)
        held = self.state.abilities(actor) if actor in self.state.roles else {}
        key = [*held, MAIN][pick % (len(held) + 1)]
        takes_two = key in held and held[key].targets.count == 2
        self.send(cmd.Act(actor, self.seat(on), self.seat(second) if takes_two or second < 0 else None, key, "hello"))

    @rule(by=NUMBERS, first=NUMBERS)
    def set_a_list(self, by, first):
        compelled = [seat for seat in self.state.alive if seat_view(self.state, seat).is_compelled]
        self.send(cmd.SetFallback(self.one_of(compelled, by), (self.seat(first),)))

    def check_against_menus(self, command, why):
        if not isinstance(command, cmd.Act) or command.target is None or command.seat not in self.state.roles:
            return
        if command.ability != MAIN and why is not Why.ACT_OR_KILL:
            legal = legal_orders(seat_view(self.state, command.seat)).get(command.ability)
            named = [seat for seat in (command.target, command.second) if seat is not None]
            is_offered = legal and not legal.group and set(named) <= set(legal.targets)
            assert (why is None) == bool(is_offered and len(named) == len(set(named)) == legal.ability.targets.count)

    def check_step(self, before, command, events):
        after, notices = self.state, self.game.notices
        assert after.flips[: len(before.flips)] == before.flips
        assert len(g.only(ev.PhaseBegan | ev.GameEnded, events)) == (after.phase != before.phase)
        if after.phase != before.phase and after.outcome is None:
            assert [note.view.seat for note in g.only(told.Briefing, notices.seats)] == sorted(before.alive)
            assert (after.votes, after.orders, after.team_orders, after.ready) == ({}, {}, {}, set())
        if isinstance(command, cmd.Act | cmd.OrderKill | cmd.SetFallback) and before.phase.kind == "night":
            assert (notices.public, after.phase) == ([], before.phase)
        for event in (command, *events):
            kind, data = codec.dump(event)
            assert (codec.load_command if event is command else codec.load_event)(kind, through_json(data)) == event
        self.word(notices)

    def word(self, notices):
        """A missing word or value raises, and so does a message with more controls than Discord takes."""
        seats = range(self.state.players)
        names = tuple(f"P{seat}" for seat in seats)
        render = RenderContext("k", "Game", "Village", 1, self.state.phase, names, tuple(seats), {}, 1, *[False] * 3)
        messages = [town.notice(render, it) for it in notices.public if not isinstance(it, told.VoteCast)]
        messages += [secrets.host_notice(render, it) for it in notices.hosts]
        messages += [seat.briefing(render, it) for it in g.only(told.Briefing, notices.seats)]
        messages += [seat.dossier(render, it.view, it.results) for it in g.only(told.Briefing, notices.seats)]
        messages += [seat.told(render, it.results) for it in g.only(told.Told, notices.seats)]
        for part in (part for message in messages for part in fit(message)):
            assert len(part.menus) + (len(part.buttons) + 4) // 5 <= 5

    @invariant()
    def the_snapshot_is_whole(self):
        assert codec.load_snapshot(through_json(codec.dump_snapshot(self.state, 1)), 1, self.setup) == self.state

    @invariant()
    def everyone_is_alive_or_died_once(self):
        state = self.state
        assert sorted([*state.alive, *(flip.seat for flip in state.flips)]) == list(range(state.players))
        assert all(stock >= 0 for stock in state.stock.values())

    @invariant()
    def only_the_living_take_part(self):
        state = self.state
        if state.outcome is None:
            assert all(by in state.alive and on in {*state.alive, NO_LYNCH} for by, on in state.votes.items())
            for order in state.team_orders.values():
                assert {order.by, order.carrier, order.target} <= {*state.alive, None}

    @invariant()
    def the_game_is_won_exactly_when_the_numbers_say_so(self):
        """The second model judges the close cases. These two are plain."""
        state = self.state
        if state.flips and state.outcome is None:
            hostile = [state.side(seat) for seat in state.alive if state.side(seat) in self.setup.threats]
            assert hostile
            assert all(2 * hostile.count(side) <= len(state.alive) for side in hostile)


def through_json(data):
    return json.loads(json.dumps(data))


def test_any_sequence_of_commands_keeps_a_game_of_named_roles_sound():
    run_state_machine_as_test(lambda: NamedModeration("named"), settings=settings(SETTINGS, max_examples=60))
