"""Decides commands. With `engine.state.evolve`, this is the whole of the rules."""

from typing import assert_never

from engine import commands as cmd
from engine import events as ev
from engine import phases
from engine.commands import RefusedError, Why
from engine.deal import random_choice
from engine.deaths import draw, victory
from engine.facts import NO_LYNCH, Outcome, PhaseKind, TeamOrder
from engine.limits import why_barred, why_idle
from engine.pregame import is_legal
from engine.setup import TeamKill
from engine.state import Ruling, State

RULES_VERSION = 1
"""Goes up whenever the same commands could give other events."""


def decide(state: State, command: cmd.Command) -> list[ev.Event]:
    """The events that a command causes. Raises `RefusedError` if it is against the rules."""
    return play(state, command).events


def play(state: State, command: cmd.Command) -> Ruling:  # noqa: C901 - one flat case for each command
    """Like `decide`, but gives the state after the events too."""
    if state.outcome:
        raise RefusedError(Why.GAME_OVER)
    if state.phase.kind == "signup" and not isinstance(command, cmd.Start):
        raise RefusedError(Why.NOT_STARTED)
    ruling = Ruling(state)
    match command:
        case cmd.Vote():
            _vote(ruling, command)
        case cmd.Act():
            _act(ruling, command)
        case cmd.OrderKill():
            _order_kill(ruling, command)
        case cmd.EndPhase():
            phases.end_phase(ruling)
        case cmd.SetReady():
            _set_ready(ruling, command)
        case cmd.Sacrifice():
            _sacrifice(ruling, command)
        case cmd.Start():
            _start(ruling, command)
        case cmd.Choose():
            _choose(ruling, command)
        case cmd.Suspend(seat):
            _check_removable(state, seat)
            if seat not in state.suspended:
                ruling.emit(ev.Suspended(seat))
        case cmd.Pardon(seat):
            _check_removable(state, seat)
            _require(seat in state.suspended, Why.NOT_SUSPENDED, seat)
            ruling.emit(ev.Pardoned(seat))
            phases.end_phase_if_settled(ruling)
        case cmd.Remove(seat):
            _check_removable(state, seat)
            phases.remove(ruling, [seat])
            phases.clear_ready(ruling)
            phases.end_phase_if_settled(ruling)
        case cmd.CloseGasp(seat, used):
            _require(seat in state.gasps, Why.NO_GASP)
            ruling.emit(ev.GaspClosed(seat, used))
        case cmd.Conclude():
            _conclude(ruling, command)
        case _:
            assert_never(command)
    return ruling


def _start(ruling: Ruling, command: cmd.Start) -> None:
    state = ruling.state
    _require(state.phase.kind == "signup", Why.ALREADY_STARTED)
    _require(state.players in state.setup.sizes, Why.WRONG_SIZE)
    if command.wish:
        seat, card = command.wish
        _check_target(state, seat)
        _require(card in state.setup.possible_cards(state.players), Why.NO_SUCH_CARD)
        ruling.emit(ev.Wished(seat, card))
    phases.begin_game(ruling)


def _choose(ruling: Ruling, command: cmd.Choose) -> None:
    state = ruling.state
    _check_sender(state, command.seat, "pregame", Why.NOT_PREGAME)
    pregame = state.setup.pregame
    _require(pregame is not None and state.group_of(command.seat) == pregame.group, Why.NOT_IN_TEAM)
    choice = command.choice or random_choice(state)
    _require(is_legal(state.setup, state.players, choice), Why.BAD_CHOICE)
    ruling.emit(ev.Chosen(command.seat, choice))


def _vote(ruling: Ruling, command: cmd.Vote) -> None:
    state, seat, target = ruling.state, command.seat, command.target
    _check_sender(state, seat, "day", Why.NOT_DAY)
    if target is not None and target != NO_LYNCH:
        _check_target(state, target)
        _require(target != seat or state.setup.day.self_votes, Why.SELF_VOTE)
    if state.votes.get(seat) != target:
        ruling.emit(ev.Voted(seat, target))
        phases.end_phase_if_settled(ruling)


def _act(ruling: Ruling, command: cmd.Act) -> None:
    state, seat, target = ruling.state, command.seat, command.target
    _check_sender(state, seat, "night", Why.NOT_NIGHT)
    # Judged by the card, so that a refusal cannot tell hidden variants apart.
    action = state.card(seat).action
    if action is None:
        raise RefusedError(Why.NO_POWER)
    if target is None:
        ruling.emit(ev.Ordered(seat, None))
        return
    second, last = command.second, state.last_targets.get(seat, ())
    if why := why_idle(action, state.phase.number, state.stock.get(seat), last):
        raise RefusedError(why)
    for named in (target,) if second is None else (target, second):
        _check_target(state, named)
        if why := why_barred(action, seat, named, last):
            raise RefusedError(why)
    if action.takes_two:
        _require(second not in (None, target), Why.NEEDS_TWO)
    else:
        _require(second is None, Why.NEEDS_ONE)
    ruling.emit(ev.Ordered(seat, target, second))


def _order_kill(ruling: Ruling, command: cmd.OrderKill) -> None:
    state, seat, target = ruling.state, command.seat, command.target
    group, kill = _team_kill(state, seat)
    carrier = None
    if target is not None:
        _require(state.phase.number >= kill.first_night, Why.NOT_TONIGHT)
        _check_target(state, target)
        _require(state.group_of(target) != group, Why.TARGET_IN_TEAM)
        carrier = seat if command.carrier is None else command.carrier
        _require(carrier in state.alive and state.group_of(carrier) == group, Why.BAD_CARRIER)
    ruling.emit(ev.TeamOrdered(group, TeamOrder(seat, target, carrier if kill.carried else None)))


def _sacrifice(ruling: Ruling, command: cmd.Sacrifice) -> None:
    state, seat = ruling.state, command.seat
    group, kill = _team_kill(state, seat)
    _require(bool(kill.sacrifice_as), Why.NO_SACRIFICE)
    _require(state.phase.number >= kill.first_night, Why.NOT_TONIGHT)
    _require(command.flip_as in kill.sacrifice_as, Why.BAD_DISGUISE)
    _require(len(state.alive.intersection(state.members(group))) > 1, Why.LAST_OF_TEAM)
    ruling.emit(ev.TeamOrdered(group, TeamOrder(seat, seat, sacrifice_as=command.flip_as)))


def _set_ready(ruling: Ruling, command: cmd.SetReady) -> None:
    state = ruling.state
    _check_sender(state, command.seat, "pregame" if state.phase.kind == "pregame" else "night", Why.NOTHING_TO_WAIT_FOR)
    if (command.seat in state.ready) != command.ready:
        ruling.emit(ev.Readied(command.seat, command.ready))
        phases.end_phase_if_settled(ruling)


def _conclude(ruling: Ruling, command: cmd.Conclude) -> None:
    state = ruling.state
    if command.kind != "win":
        reason = "a host ended the game"
        ruling.emit(ev.GameEnded(draw(state, reason) if command.kind == "draw" else Outcome(command.kind, reason)))
        return
    _require(state.phase.kind != "pregame", Why.NOT_DEALT)
    if command.side is None or command.side not in state.setup.sides:
        raise RefusedError(Why.NO_SUCH_SIDE)
    ruling.emit(ev.GameEnded(victory(state, command.side, "a host awarded them the game")))


def _team_kill(state: State, seat: int) -> tuple[str, TeamKill]:
    _check_sender(state, seat, "night", Why.NOT_NIGHT)
    group = state.group_of(seat)
    if group is None or (kill := state.setup.groups[group].kill) is None:
        raise RefusedError(Why.NOT_IN_TEAM)
    return group, kill


def _check_sender(state: State, seat: int, phase: PhaseKind, wrong_phase: Why) -> None:
    _require(0 <= seat < state.players, Why.NO_SUCH_SEAT)
    _require(seat in state.alive, Why.SENDER_DEAD)
    _require(state.phase.kind == phase, wrong_phase)
    _require(seat not in state.suspended, Why.SENDER_SUSPENDED)


def _check_target(state: State, seat: int) -> None:
    _require(0 <= seat < state.players, Why.NO_SUCH_SEAT)
    _require(seat in state.alive, Why.TARGET_DEAD, seat)


def _check_removable(state: State, seat: int) -> None:
    _require(state.phase.kind != "pregame", Why.NOT_DEALT)
    _check_target(state, seat)


def _require(condition: bool, why: Why, seat: int | None = None) -> None:
    if not condition:
        raise RefusedError(why, seat)
