"""Kills, whether a player's own or a team's, and what can save their target."""

from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, Literal

from pydantic import Field

from engine.effects.limits import Limit, Stock
from engine.effects.modifiers import Modifier, Posthumous
from engine.effects.power import NightStep, Power
from engine.facts import Death, Reason
from engine.files.faults import PlacedError
from engine.files.toml_text import Location

if TYPE_CHECKING:
    from engine.rules.board import Attempt, Board
    from engine.setup.schema import SetupTables


class Kill(Power):
    """A kill of the player's own. Without `shots`, `stock` or `earned_by` it has no limit."""

    step: ClassVar[NightStep] = "kill"

    kind: Literal["kill"]
    stock: int | None = Field(default=None, ge=0)
    """Kills held at the start. Unlike `shots`, one is kept when its owner is blocked."""
    earned_by: tuple[Literal["lynch", "team-kill", "kill"], ...] = ()
    """Deaths that add to the stock when they flip as a special."""
    fires_when_killed: bool = False
    """Where the night has fixed steps: it is fired even if an earlier step killed its owner."""

    @property
    def is_stocked(self) -> bool:
        return self.stock is not None or bool(self.earned_by)

    @property
    def starting_stock(self) -> int | None:
        return (self.stock or 0) if self.is_stocked else self.shots

    def limits(self) -> tuple[Limit, ...]:
        return *([Stock(self.earned_by)] if self.is_stocked else []), *super().limits()

    def modifiers(self) -> tuple[Modifier, ...]:
        return *super().modifiers(), *([Posthumous()] if self.fires_when_killed else [])

    def check(self, setup: "SetupTables", at: Location) -> None:
        if self.is_stocked and self.shots:
            raise PlacedError((*at, "shots"), "give either shots or a stock")

    def resolve(self, board: "Board", attempt: "Attempt") -> Reason:
        state, order, target = board.state, attempt.order, attempt.target
        if order.group:
            reason = Reason("killed", {"team": state.setup.groups[order.group].name, "victim": "target"})
            return strike(board, order.performer, Death(target, "team-kill", reason))
        if target in board.fallen:
            return Reason("shot-kept" if self.is_stocked else "shot-wasted")
        if self.is_stocked:
            board.spent.append(attempt)
        reason = Reason("shot", {"role": board.role_name(attempt.seat), "victim": "target"})
        return strike(board, order.performer, Death(target, "kill", reason))


def strike(board: "Board", killer: int | None, death: Death) -> Reason:
    """Protection comes first, then a bodyguard, then bulletproof."""
    state, target = board.state, death.seat
    if killer is not None and state.role(killer).strongman:
        board.deaths.setdefault(target, death)
        return Reason("died-to-strongman")
    macho = state.role(target).macho
    guard = None if macho or death.disguise or board.shield(target, "kill") else board.bodyguard(target)
    if guard is not None:
        board.spent_guards.add(guard)
        values = {"role": board.role_name(guard), "cause": death.cause}
        if _save(board, guard, death):
            return Reason("bodyguard-survived", values)
        reason = replace(death.reason, values={**death.reason.values, "victim": "bodyguard"})
        board.deaths.setdefault(guard, Death(guard, death.cause, reason))
        return Reason("bodyguard-died", values)
    if saved := _save(board, target, death):
        return saved
    board.deaths.setdefault(target, death)
    unhelped = macho and (board.shield(target, "kill") or board.bodyguard(target) is not None)
    return Reason("died-macho" if unhelped else "died")


def _save(board: "Board", seat: int, death: Death) -> Reason | None:
    role = board.state.role(seat)
    if not role.macho and (shield := board.shield(seat, "kill")):
        return Reason("saved", {"role": shield, "cause": death.cause})
    if role.bulletproof is not True:
        if board.state.absorbed.get(seat, 0) + board.absorbed.count(seat) >= role.bulletproof:
            return None
        board.absorbed.append(seat)
    return Reason("bulletproof", {"cause": death.cause})
