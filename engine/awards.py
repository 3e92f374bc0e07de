"""Who did best in a finished game, from what really happened."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from engine import events as ev
from engine.facts import NO_LYNCH, Deed, Phase, Reason
from engine.state import State, evolve

AwardKind = Literal["voter", "save", "guess", "bet"]
MOST_SHARING = 3
"""An award that more would share marks nobody out, and is not given."""
_SAVES = ("saved", "bodyguard-survived", "bodyguard-died")


@dataclass(frozen=True, slots=True)
class Award:
    kind: AwardKind
    seats: tuple[int, ...]
    times: int


@dataclass(frozen=True, slots=True)
class Suspicion:
    """A guess by the living, or a bet by the dead. A seat has one of each kind in a phase."""

    kind: Literal["guess", "bet"]
    phase: Phase
    seat: int
    target: int


class _Tally:
    def __init__(self) -> None:
        self.right, self.wrong, self.lateness = Counter[int](), Counter[int](), Counter[int]()

    def count(self, state: State, seat: int, target: int) -> None:
        """Those on a hostile side know too much for it to count."""
        threats = state.setup.threats
        if state.side(seat) not in threats:
            (self.right if state.side(target) in threats else self.wrong)[seat] += 1

    def award(self, kind: AwardKind) -> list[Award]:
        ranks = {seat: (times, -self.wrong[seat], -self.lateness[seat]) for seat, times in self.right.items()}
        best = tuple(sorted(seat for seat, rank in ranks.items() if rank == max(ranks.values())))
        return [Award(kind, best, self.right[best[0]])] if 0 < len(best) <= MOST_SHARING else []


def awards(start: State, log: Iterable[ev.Event], suspicions: Iterable[Suspicion] = ()) -> list[Award]:
    """`log` is the standing events. Everyone is judged by the sides as they were at the time."""
    tallies: dict[AwardKind, _Tally] = {kind: _Tally() for kind in ("voter", "save", "guess", "bet")}
    state, states, cast_at = start, dict[Phase, State](), dict[int, int]()
    for at, event in enumerate(log):
        if isinstance(event, ev.Voted):
            cast_at[event.seat] = at
        elif isinstance(event, ev.DayEnded):
            _count_votes(tallies["voter"], state, cast_at)
        elif isinstance(event, ev.NightEnded):
            tallies["save"].right.update(_savers(state, event.deeds))
        state = evolve(state, event)
        states.setdefault(state.phase, state)
    for it in suspicions:
        if it.phase in states:
            tallies[it.kind].count(states[it.phase], it.seat, it.target)
    return [award for kind, tally in tallies.items() for award in tally.award(kind)]


def _count_votes(tally: _Tally, state: State, cast_at: Mapping[int, int]) -> None:
    """A day's final votes. Of two equal voters, the one who was onto the wagons sooner is the better."""
    ahead = Counter[int]()
    for seat, target in sorted(state.counted_votes.items(), key=lambda vote: cast_at[vote[0]]):
        if target != NO_LYNCH:
            tally.count(state, seat, target)
            tally.lateness[seat] += ahead[target]
            ahead[target] += 1


def _savers(state: State, deeds: tuple[Deed, ...]) -> list[int]:
    """A stopped kill names the role that stopped it, whose holder acted on the same player."""
    stopped = {
        (_reached(deed), deed.reason.values["role"])
        for deed in deeds
        if isinstance(deed.reason, Reason) and deed.reason.code in _SAVES
    }
    kept = (deed for deed in deeds if not (isinstance(deed.reason, Reason) and deed.reason.code in _SAVES))
    return [deed.seat for deed in kept if (_reached(deed), state.role(deed.seat).name) in stopped]


def _reached(deed: Deed) -> int:
    return deed.target if deed.moved_to is None else deed.moved_to
