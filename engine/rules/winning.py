"""When a game is won or drawn, and by whom."""

from collections import Counter

from engine.facts import Outcome, Reason
from engine.rules.powers import in_hand, is_own_kill
from engine.setup import Setup
from engine.state import State

QUIET_CYCLES_TO_DRAW = 3
QUIET_PHASES_TO_DRAW = 2 * QUIET_CYCLES_TO_DRAW
"""In a game of one lynch and one night in turn."""


def quiet_phases_to_draw(setup: Setup) -> int:
    return QUIET_CYCLES_TO_DRAW * (setup.day.lynches + setup.has_nights)


def win(state: State) -> Outcome | None:
    setup = state.setup
    if outcome := _lone_win(state):
        return outcome
    for key in setup.threats if not state.alive else ():
        if setup.sides[key].wins_if_all_die and key in state.sides.values():
            return victory(state, key, Reason("all-dead"))
    if setup.has_named_roles and not any(state.side(seat) in (setup.town, *setup.threats) for seat in state.alive):
        return draw(state, Reason("no-side-left" if state.alive else "all-dead"))
    if not state.alive and len(set(state.sides.values()).intersection(setup.threats)) > 1:
        return draw(state, Reason("all-dead"))
    if won := winning_side(state):
        return victory(state, *won)
    return _deadlock(state)


def winning_side(state: State) -> tuple[str, Reason] | None:
    """The side that has won by who is left alive, and why."""
    setup, beaten = state.setup, _beaten(state)
    living = Counter(map(state.side, state.alive))
    threats = [key for key in setup.threats if living[key] and key not in beaten]
    if not threats:
        if setup.town in beaten or _holds_up_the_town(state):
            return None
        gone = Reason("threats-gone", {"sides": tuple(setup.sides[key].name for key in setup.threats)})
        return setup.town, next((why for key, why in beaten.items() if living[key]), gone)
    if setup.town in beaten and len(threats) == 1:
        return threats[0], beaten[setup.town]
    for key in threats:
        if reason := _wins_by_numbers(state, key, living, [other for other in threats if other != key]):
            return key, reason
    return None


def _wins_by_numbers(state: State, key: str, living: Counter[str], rivals: list[str]) -> Reason | None:
    setup, side = state.setup, state.setup.sides[key]
    if side.wins_at == "last":
        return None if rivals or living[setup.town] else Reason("last-left")
    # While two killing sides live, either may yet lose to the other.
    with_rivals = setup.with_rivals(key)
    lead = 2 * living[key] - len(state.alive)
    if lead < 0 or (rivals and with_rivals == "never"):
        return None
    if lead > 0:
        return Reason("majority")
    if side.wins_at == "majority" or (rivals and with_rivals == "majority"):
        return None
    if with_rivals == "half" and any(living[rival] == living[key] for rival in rivals):
        return None
    return None if side.stock_holds_parity and _is_held_off(state, key) else Reason("parity")


def _beaten(state: State) -> dict[str, Reason]:
    """The sides that can no longer win, even if some of them live."""
    beaten = {}
    for key, side in state.setup.fragile_sides.items():
        members = {seat for seat in state.roles if state.side(seat) == key}
        if members and side.loses_at and len(members & state.alive) <= side.loses_at:
            beaten[key] = Reason("too-few-left", {"side": side.name})
        for flip in state.flips:
            vital = side.loses_with + (side.loses_if_lynched if flip.how == "lynch" else ())
            if flip.seat in members and state.roles[flip.seat] in vital:
                beaten[key] = Reason("vital-role-lost", {"side": side.name, "role": state.role(flip.seat).name})
    return beaten


def _holds_up_the_town(state: State) -> bool:
    return any(state.setup.sides[state.side(seat)].must_die for seat in _still_hunting(state))


def _still_hunting(state: State) -> list[int]:
    return [seat for seat in state.statuses.marks if seat in state.alive and seat not in state.statuses.fulfilled]


def _deadlock(state: State) -> Outcome | None:
    """A draw, where nobody has won and nobody can."""
    setup, beaten = state.setup, _beaten(state)
    if not (beaten or state.statuses.marks):
        return None
    if any(state.side(seat) in setup.threats and state.side(seat) not in beaten for seat in state.alive):
        return None
    # Of a Lyncher and their mark, neither can outvote the other.
    return draw(state, Reason("deadlock")) if setup.town in beaten or len(state.alive) <= 2 else None


def _lone_win(state: State) -> Outcome | None:
    """A Jester's or a Lyncher's win, if it ends the game."""
    if not any(side.ends_game for side in state.setup.sides.values()):
        return None
    winners = sorted(_goals_met(state))
    for key in map(state.side, winners):
        side = state.setup.sides[key]
        if side.ends_game:
            reason = Reason("lynched-as-wished" if side.wins == "lynched" else "mark-lynched")
            return Outcome("win", reason, key, tuple(winners))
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
