"""When a game is won or drawn, and by whom."""

from collections import Counter

from engine.facts import Outcome, Reason
from engine.state import State, slot

QUIET_PHASES_TO_DRAW = 6


def win(state: State) -> Outcome | None:
    setup, jesters = state.setup, _lynched_winners(state)
    for side in map(state.side, jesters):
        if setup.sides[side].ends_game:
            return Outcome("win", Reason("lynched-as-wished"), side, tuple(sorted(jesters)))
    if not state.alive and len(set(state.sides.values()).intersection(setup.threats)) > 1:
        return draw(state, Reason("all-dead"))
    won = winning_side(state)
    return victory(state, *won) if won else None


def winning_side(state: State) -> tuple[str, Reason] | None:
    """The side that has won by the count of the living, and why."""
    setup = state.setup
    living = Counter(map(state.side, state.alive))
    threats = [key for key in setup.threats if living[key]]
    if not threats:
        return setup.town, Reason("threats-gone", {"sides": tuple(setup.sides[key].name for key in setup.threats)})
    # While two killing sides live, either may yet lose to the other.
    if len(threats) > 1:
        return None
    key = threats[0]
    lead = 2 * living[key] - len(state.alive)
    if lead > 0:
        return key, Reason("majority")
    if lead == 0 and not (setup.sides[key].stock_holds_parity and _faces_a_kill(state, key)):
        return key, Reason("parity")
    return None


def victory(state: State, side: str, reason: Reason | str) -> Outcome:
    """A side wins, and with it every survivor who is alive and every jester who was lynched."""
    winners = {seat for seat in state.roles if state.side(seat) == side}
    winners |= {seat for seat in state.alive if state.setup.sides[state.side(seat)].wins == "survives"}
    return Outcome("win", reason, side, tuple(sorted(winners.union(_lynched_winners(state)))))


def draw(state: State, reason: Reason | str) -> Outcome:
    """A draw's only winners are the jesters who were lynched."""
    return Outcome("draw", reason, winners=tuple(sorted(_lynched_winners(state))))


def _lynched_winners(state: State) -> list[int]:
    lynched = (flip.seat for flip in state.flips if flip.how == "lynch")
    return [seat for seat in lynched if state.setup.sides[state.side(seat)].wins == "lynched"]


def _faces_a_kill(state: State, side: str) -> bool:
    others = (seat for seat in state.alive if state.side(seat) != side)
    return any(state.stock.get(slot(seat, key)) != 0 for seat in others for key in state.role(seat).kills)
