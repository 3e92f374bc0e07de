"""Opens and closes phases, and takes removed players out of them."""

from collections.abc import Iterable

from engine import events as ev
from engine.facts import Death, Phase, Reason
from engine.rules.day import is_hammered, verdict
from engine.rules.deal import deal_rest, deal_team, random_choice
from engine.rules.deaths import bury
from engine.rules.night import resolve_night
from engine.rules.winning import QUIET_PHASES_TO_DRAW, draw, win
from engine.state import Ruling


def begin_game(ruling: Ruling) -> None:
    pregame = ruling.state.setup.pregame
    if pregame is None:
        _deal_and_begin(ruling)
        return
    ruling.emit(ev.Dealt(deal_team(ruling.state, pregame.group)))
    ruling.emit(ev.PhaseBegan(Phase("pregame")))


def end_phase(ruling: Ruling) -> None:
    """Ends a phase at its deadline. Players who are still suspended are removed first."""
    if ruling.state.suspended:
        remove(ruling, ruling.state.suspended)
    if ruling.state.outcome is None:
        _close(ruling)


def end_phase_if_settled(ruling: Ruling) -> None:
    """A hammer ends a day. The pre-game or a night ends when everyone is Ready, unless a pardon may still come."""
    state = ruling.state
    if state.phase.kind == "day":
        if is_hammered(state.setup.day.rule, state.counted_votes, len(state.alive)):
            _close(ruling)
    elif state.outcome is None and state.alive <= state.ready and not state.suspended:
        _close(ruling)


def remove(ruling: Ruling, seats: Iterable[int]) -> None:
    for seat in sorted(seats):
        if seat in ruling.state.suspended:
            bury(ruling, Death(seat, "disqualified", Reason("disqualified")))
        else:
            bury(ruling, Death(seat, "modkill", Reason("removed")))
    state = ruling.state
    dead = {flip.seat for flip in state.flips}
    for voter, target in state.votes.items():
        if dead & {voter, target}:
            ruling.emit(ev.VoteDropped(voter))
    for order in state.standing_orders():
        would_end_team = order.disguise and len(state.alive.intersection(state.members(order.group or ""))) == 1
        if dead & {order.sender, order.performer, *order.targets} or would_end_team:
            ruling.emit(
                ev.TeamOrderDropped(order.group) if order.group else ev.OrderDropped(order.sender, order.ability)
            )
    if outcome := win(state):
        ruling.emit(ev.GameEnded(outcome))


def clear_ready(ruling: Ruling) -> None:
    """After a removal everyone must press Ready again. Asking only those who lost an order would reveal them."""
    for seat in sorted(ruling.state.ready) if ruling.state.outcome is None else ():
        ruling.emit(ev.Readied(seat, ready=False))


def _close(ruling: Ruling) -> None:
    state = ruling.state
    if state.phase.kind == "pregame":
        if state.choice is None:
            ruling.emit(ev.Chosen(None, random_choice(state)))
        _deal_and_begin(ruling)
        return
    if state.phase.kind == "night":
        resolve_night(ruling)
        outcome = win(ruling.state)
    else:
        result = verdict(state.setup.day.rule, state.counted_votes, len(state.alive))
        ruling.emit(ev.DayEnded(result))
        outcome = None
        if result.lynched is not None:
            bury(ruling, Death(result.lynched, "lynch", Reason("lynched")))
            outcome = win(ruling.state)
    if outcome is None and ruling.state.quiet >= QUIET_PHASES_TO_DRAW:
        outcome = draw(ruling.state, Reason("quiet"))
    ruling.emit(ev.GameEnded(outcome) if outcome else ev.PhaseBegan(_after(state.phase)))


def _deal_and_begin(ruling: Ruling) -> None:
    ruling.emit(ev.Dealt(deal_rest(ruling.state)))
    night_start = ruling.state.setup.first_phase == "night"
    ruling.emit(ev.PhaseBegan(Phase("night", 0) if night_start else Phase("day", 1)))


def _after(phase: Phase) -> Phase:
    return Phase("night", phase.number) if phase.kind == "day" else Phase("day", phase.number + 1)
