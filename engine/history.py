"""Reads the log as a whole: replay and undo."""

from collections.abc import Iterable, Sequence
from functools import reduce

from engine import events as ev
from engine.commands import RefusedError, Why
from engine.state import State, evolve

# These survive an undo, which cannot take back a last gasp that was posted or a post that was edited.
_LASTING = (ev.GaspClosed, ev.Suspended, ev.Pardoned)


def standing(log: Iterable[ev.Event]) -> list[tuple[int, ev.Event]]:
    """The events that no undo has taken back, each with its sequence number."""
    kept: list[tuple[int, ev.Event]] = []
    for sequence, event in enumerate(log, 1):
        if isinstance(event, ev.Undone):
            # The first undone event is dropped even if it is lasting. Keeping a pardon that ended the phase
            # would leave the phase due to end again.
            first = event.to + 1
            kept = [(at, old) for at, old in kept if at < first or (at > first and isinstance(old, _LASTING))]
        else:
            kept.append((sequence, event))
    return kept


def replay(start: State, log: Iterable[ev.Event]) -> State:
    return reduce(evolve, (event for _, event in standing(log)), start)


def undo(decisions: Sequence[Sequence[ev.Event]]) -> ev.Undone:
    """Go back to just before the latest end of a day or night, or removal. `decisions` is the log, by command."""
    starts: list[int] = []
    for decision in decisions:
        starts += [len(starts)] * len(decision)
    kept = standing(event for decision in decisions for event in decision)
    if kept and isinstance(kept[-1][1], ev.GameEnded):
        raise RefusedError(Why.GAME_OVER)
    for sequence, event in reversed(kept):
        if isinstance(event, ev.DayEnded | ev.NightEnded | ev.Died | ev.Held):
            return ev.Undone(starts[_with_its_twilight(kept, sequence, starts) - 1])
    raise RefusedError(Why.NOTHING_TO_UNDO)


def _with_its_twilight(kept: list[tuple[int, ev.Event]], sequence: int, starts: list[int]) -> int:
    """A twilight can only end in its lynch, so a dusk is undone with its hammer. A dawn goes back to its review."""
    if any(isinstance(event, ev.DayEnded) and starts[at - 1] == starts[sequence - 1] for at, event in kept):
        earlier = (pair for pair in reversed(kept) if pair[0] < sequence)
        at, event = next(pair for pair in earlier if isinstance(pair[1], ev.Held | ev.PhaseBegan))
        return at if isinstance(event, ev.Held) else sequence
    return sequence
