"""What `verify` must know of released rules: the fields that they lacked, and the faults mended since."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.service.records.facts import Difference
from engine import events as ev
from engine.game import RULES_VERSION
from engine.state import State

ADDED_FIELDS = {
    2: ("ability", "code", "message", "words", "unasked", "by_day", "manner", "round", "killed_by", "published")
}
"""The fields that each version of the rules added to events and facts. A test checks it against each release."""


@dataclass(frozen=True, slots=True)
class Mend:
    version: int
    """The first version of the rules that is free of the fault."""
    fault: str
    explains: Callable[[State, Sequence[ev.Event], Difference], bool]
    """Gets the state before a step, the events that today's rules give for it, and where the record differs."""


def _dead_carrier(state: State, events: Sequence[ev.Event], _: Difference) -> bool:
    """Anything else in such a night may hang on the kill."""
    steps = state.setup.steps
    if state.setup.night.order == "natural" or "team-kill" not in steps:
        return False
    shot = {event.flip.seat for event in events if isinstance(event, ev.Died) and event.cause == "kill"}
    is_shot_first = "kill" in steps[: steps.index("team-kill")]
    return is_shot_first and any(order.carrier in shot for order in state.team_orders.values())


def _telling_gasp(state: State, _: Sequence[ev.Event], difference: Difference) -> bool:
    """The last gasp went by the side of the role that was shown, even if that role's flip was another side's."""
    death, setup = difference.owner, state.setup
    if not isinstance(death, ev.Died) or difference.path[-1] != "last_gasp":
        return False
    seat = death.flip.seat
    disguises = (order.sacrifice_as for order in state.team_orders.values() if order.target == seat)
    disguise = next(filter(None, disguises), None) if death.cause == "team-kill" else None
    shown = setup.roles[disguise] if disguise else state.role(seat)
    is_due = death.flip.how in ("lynch", "night") and setup.conduct.last_gasp_minutes > 0 and seat not in state.gasped
    return is_due and setup.flips == "full" and difference.recorded is (shown.side == setup.town)


MENDS = (
    Mend(2, "a carrier who was shot at an earlier step of the night still made the kill", _dead_carrier),
    Mend(2, "a last gasp could give away a misleading flip", _telling_gasp),
)


def fields_since(version: int) -> set[str]:
    return {name for added_in, names in ADDED_FIELDS.items() if added_in > version for name in names}


def mended_fault(version: int, state: State, events: Sequence[ev.Event], difference: Difference) -> str | None:
    """The fault of that version, if any, by which an honest record can differ here."""
    since = (mend for mend in MENDS if version < mend.version <= RULES_VERSION)
    return next((mend.fault for mend in since if mend.explains(state, events, difference)), None)
