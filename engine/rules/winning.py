"""When a game is won or drawn, and by whom."""

from collections import Counter

from engine.facts import Outcome, Reason
from engine.rules.powers import in_hand, is_own_kill
from engine.state import State

QUIET_PHASES_TO_DRAW = 6


def win(state: State) -> Outcome | None:
    setup, jesters = state.setup, _lynched_winners(state)
    for side in map(state.side, jesters):
        if setup.sides[side].ends_game:
            return Outcome("win", Reason("lynched-as-wished"), side, tuple(sorted(jesters)))
    if setup.has_named_roles and not any(state.side(seat) in (setup.town, *setup.threats) for seat in state.alive):
        return draw(state, Reason("no-side-left" if state.alive else "all-dead"))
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
    key = max(threats, key=living.__getitem__)
    lead = 2 * living[key] - len(state.alive)
    # While two killing sides live, either may yet lose to the other. Among named roles, a majority is enough.
    if lead > 0 and (len(threats) == 1 or setup.has_named_roles):
        return key, Reason("majority")
    if lead == 0 and len(threats) == 1 and not (setup.sides[key].stock_holds_parity and _is_held_off(state, key)):
        return key, Reason("parity")
    return None


def victory(state: State, side: str, reason: Reason | str) -> Outcome:
    """A side wins, and with it every survivor who is alive, and whoever has met a goal of their own."""
    winners = {seat for seat in state.roles if state.side(seat) == side}
    return Outcome("win", reason, side, tuple(sorted(winners.union(_survivors(state), _goals_met(state)))))


def draw(state: State, reason: Reason | str) -> Outcome:
    """Whoever has met a goal of their own wins in a draw. Among named roles, so does a survivor."""
    survivors = _survivors(state) if state.setup.has_named_roles else set()
    return Outcome("draw", reason, winners=tuple(sorted(survivors | _goals_met(state))))


def _survivors(state: State) -> set[int]:
    return {seat for seat in state.alive if state.setup.sides[state.side(seat)].wins == "survives"}


def _goals_met(state: State) -> set[int]:
    return {*_lynched_winners(state), *state.statuses.fulfilled}


def _lynched_winners(state: State) -> list[int]:
    lynched = (flip.seat for flip in state.flips if flip.how == "lynch")
    return [seat for seat in lynched if state.setup.sides[state.side(seat)].wins == "lynched"]


def _is_held_off(state: State, side: str) -> bool:
    others = (seat for seat in state.alive if state.side(seat) != side)
    return any(is_own_kill(it) or it.trait == "doublevoter" for seat in others for it in in_hand(state, seat))
