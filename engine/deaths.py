"""What follows from a death: the flip, the last gasp, stock, and perhaps the end."""

from collections import Counter
from dataclasses import dataclass

from engine.events import Died, StockChanged
from engine.facts import Cause, Flip, Outcome
from engine.setup import Kill
from engine.state import Ruling, State


@dataclass(frozen=True, slots=True)
class Death:
    seat: int
    cause: Cause
    reason: str
    disguise: str | None = None


def bury(ruling: Ruling, death: Death) -> None:
    state = ruling.state
    setup = state.setup
    shown = setup.roles[death.disguise] if death.disguise else state.role(death.seat)
    cause = death.cause
    how = "night" if cause == "team-kill" or cause == "kill" or cause == "weak" else cause
    # Both follow the flip and not the truth, or they would give a sacrifice away.
    last_gasp = (
        how in ("lynch", "night")
        and setup.conduct.last_gasp_minutes > 0
        and (setup.flips == "none" or shown.side == setup.town)
        and death.seat not in state.gasped
    )
    ruling.emit(Died(Flip(death.seat, *setup.flip_of(shown), state.phase, how), cause, death.reason, last_gasp))
    if not shown.special:
        return
    for seat, stock in ruling.state.stock.items():
        action = state.role(seat).action
        if isinstance(action, Kill) and cause in action.earned_by:
            ruling.emit(StockChanged(seat, stock + 1, f"a death flipped as {shown.flip}"))


def win(state: State) -> Outcome | None:
    setup = state.setup
    for seat in _lynched_winners(state):
        side = state.role(seat).side
        if setup.sides[side].ends_game:
            return Outcome("win", "they were lynched, as they wished", side, tuple(sorted(_lynched_winners(state))))
    living = Counter(state.role(seat).side for seat in state.alive)
    threats = [key for key in setup.threats if living[key]]
    if not threats:
        dealt = {state.role(seat).side for seat in state.roles}
        if not state.alive and len(dealt.intersection(setup.threats)) > 1:
            return draw(state, "nobody is left alive")
        enemies = " or ".join(setup.sides[key].name for key in setup.threats)
        return victory(state, setup.town, f"no {enemies} are left alive")
    # While two killing sides live, either may yet lose to the other.
    if len(threats) > 1:
        return None
    key = threats[0]
    lead = 2 * living[key] - len(state.alive)
    if lead > 0:
        return victory(state, key, "they outnumber the rest")
    if lead == 0 and not (setup.sides[key].stock_holds_parity and _faces_a_gun(state, key)):
        return victory(state, key, "they equal the rest")
    return None


def victory(state: State, side: str, reason: str) -> Outcome:
    """A side wins, and with it every survivor who is alive and every jester who was lynched."""
    winners = {seat for seat in state.roles if state.role(seat).side == side}
    winners |= {seat for seat in state.alive if state.setup.sides[state.role(seat).side].wins == "survives"}
    return Outcome("win", reason, side, tuple(sorted(winners.union(_lynched_winners(state)))))


def draw(state: State, reason: str) -> Outcome:
    """A jester who was lynched has won already."""
    return Outcome("draw", reason, winners=tuple(sorted(_lynched_winners(state))))


def _lynched_winners(state: State) -> list[int]:
    lynched = (flip.seat for flip in state.flips if flip.how == "lynch")
    return [seat for seat in lynched if state.setup.sides[state.role(seat).side].wins == "lynched"]


def _faces_a_gun(state: State, side: str) -> bool:
    others = (seat for seat in state.alive if state.role(seat).side != side)
    return any(isinstance(state.role(seat).action, Kill) and state.stock.get(seat) != 0 for seat in others)
