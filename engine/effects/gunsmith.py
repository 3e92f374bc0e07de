"""The Gunsmith."""

from typing import TYPE_CHECKING, Literal

from engine.effects.guard import Guard
from engine.effects.investigate import Investigate
from engine.effects.investigation import Answer, Investigation, Reading
from engine.facts import Reason

if TYPE_CHECKING:
    from engine.rules.board import Attempt, Board
    from engine.state import State

GUN, NO_GUN = Answer("Gun", "gun"), Answer("No Gun", "no-gun")
COP_READS = ("side", "apparent-side", "role", "card")


class Gunsmith(Investigation):
    """Learns whether the target has a gun: a cop, role cop, gunsmith or vigilante, or any Mafia but a doctor."""

    kind: Literal["gunsmith"]

    def read(self, board: "Board", attempt: "Attempt", target: int) -> Reading:
        values = {"role": board.state.role(target).name}
        if _has_gun(board.state, target):
            return Reading(GUN, Reason("has-gun", values))
        return Reading(NO_GUN, Reason("has-no-gun", values))


def _has_gun(state: "State", seat: int) -> bool:
    role = state.role(seat)
    if role.named or seat in state.statuses.stripped:
        guns = {gun for held in state.roles_held(seat) for gun in held.guns}
        return True in guns or (not guns and state.setup.kind_of(state.side(seat)) == "mafia")
    effects = [ability.effect for ability in role.abilities.values()]
    if any(isinstance(e, Gunsmith) or (isinstance(e, Investigate) and e.reads in COP_READS) for e in effects):
        return True
    is_hostile = state.side(seat) in state.setup.threats
    is_mafia = is_hostile and state.group_of(seat) is not None
    if role.kills:
        return is_mafia or not is_hostile  # A serial killer has no gun.
    is_doctor = any(isinstance(e, Guard) and e.kind == "protect" and "kill" in e.stops for e in effects)
    return is_mafia and not is_doctor
