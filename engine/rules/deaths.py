"""What follows from a death: the flip, the last gasp, and the stock that it earns."""

from engine.effects.limits import Stock
from engine.events import Died, StockChanged
from engine.facts import Death, Flip, How, Reason
from engine.setup import Setup
from engine.state import Ruling, State, slot


def bury(ruling: Ruling, death: Death, *, sudden: bool = False, killed_by: tuple[str, ...] = ()) -> None:
    """Emits a death. The last gasp and any stock earned go by the flip, so that they cannot reveal the true role."""
    state, cause = ruling.state, death.cause
    setup = state.setup
    shown = setup.roles[death.disguise] if death.disguise else state.role(death.seat)
    side = shown.side if death.disguise else state.side(death.seat)
    label, note = (setup.sides[side].name, None) if setup.flips == "side" else setup.flip_of(shown)
    is_moved = side != shown.side and _was_moved_by_a_host(state, death.seat)
    if setup.flips == "full" and side != shown.side:
        usual = shown.flips_as if is_moved else None
        role = usual.removeprefix(f"{setup.sides[shown.side].name} ") if usual else setup.reading(shown)
        label = f"{setup.sides[side].name} {role}"
    shows_side = setup.flips == "side" or (setup.flips == "full" and is_moved)
    how: How = cause if cause == "lynch" or cause == "modkill" or cause == "disqualified" else "night"
    how = "sudden" if sudden and how == "night" else how
    looks_town = side == setup.town if shows_side else setup.flips == "none" or _reads_as_town(setup, label)
    last_gasp = (
        how in ("lynch", "night", "sudden")
        and setup.conduct.last_gasp_minutes > 0
        and (looks_town or setup.conduct.last_gasp_for == "anyone")
        and death.seat not in state.gasped
    )
    flip = Flip(death.seat, label, note, state.phase, how, killed_by, state.statuses.withheld.get(death.seat, ()))
    ruling.emit(Died(flip, cause, death.reason, last_gasp))
    if not shown.special:
        return
    # At dawn a host's kill must pass for anyone else's.
    causes = {"team-kill", "kill"} if cause == "host" and not sudden else {cause}
    for seat in (seat for seat in state.roles if seat in ruling.state.alive):
        for key, ability in state.abilities(seat).items():
            if (stock := ability.find(Stock)) and causes.intersection(stock.earned_by):
                reason = Reason("special-flipped", {"flip": shown.flip})
                ruling.emit(StockChanged(seat, state.stock[slot(seat, key)] + 1, reason, key))


def _was_moved_by_a_host(state: State, seat: int) -> bool:
    return any((made.change.kind, made.change.seat) == ("side", seat) for made in state.changes)


def _reads_as_town(setup: Setup, flip: str) -> bool:
    """Whether the flip looks town: by the role or side of that name, or else by every role that shows it."""
    alike = [role for role in setup.roles.values() if role.flip == flip]
    owners = [role.side for role in alike if role.name == flip]
    owners = owners or [key for key, side in setup.sides.items() if side.name == flip]
    return set(owners or (role.side for role in alike)) == {setup.town}
