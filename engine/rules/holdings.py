"""What a seat holds once a host has changed its role, side, chats or shots."""

from collections.abc import Iterable
from dataclasses import replace

from engine.commands import Why, require
from engine.host_changes import Change, Holding
from engine.setup import Setup
from engine.state import State

MOST_CHARGES = 99


def chats_on_offer(state: State) -> list[str]:
    """Those that a host can put a player in. Among named roles, the last is a new neighborhood."""
    known = (*state.setup.fixed_chats, *(chat for seat in sorted(state.roles) for chat in state.chats_of(seat)))
    new = [state.own_chat(state.players + len(state.changes))] * state.setup.has_named_roles
    return list(dict.fromkeys((*known, *new)))


def changed(state: State, change: Change) -> Holding:
    """Raises `RefusedError` if it cannot be, or would change nothing."""
    setup, old, key = state.setup, state.holding(change.seat), change.key
    match change.kind:
        case "role":
            require(key in setup.roles, Why.NO_SUCH_CARD)
            new = _with_role(state, change.seat, key)
        case "side":
            require(key in setup.sides, Why.NO_SUCH_SIDE)
            require(key != old.side, Why.NO_CHANGE)
            new = _on_side(setup, old, key)
            new = replace(new, chats=_in_order(setup, (*_teams_of(setup, key)[:1], *new.chats)))
        case "join":
            require(key in chats_on_offer(state), Why.NO_SUCH_CHAT)
            new = replace(old, chats=_in_order(setup, (*old.chats, key)))
        case "leave":
            new = replace(old, chats=tuple(chat for chat in old.chats if chat != key))
        case _:
            require(key in old.charges, Why.NOT_LIMITED)
            left = old.charges[key] + (1 if change.kind == "give-shot" else -1)
            new = replace(old, charges=old.charges | {key: min(max(left, 0), MOST_CHARGES)})
    require(new != old, Why.NO_CHANGE)
    return new


def _with_role(state: State, seat: int, key: str) -> Holding:
    """The chats that came with the old role go with it. Any that they joined since are kept."""
    setup, role = state.setup, state.setup.roles[key]
    old = state.holding(seat) if role.side == state.side(seat) else _on_side(setup, state.holding(seat), role.side)
    lost, gained = (state.chats_for(seat, it) for it in (state.role(seat), role))
    chats = _in_order(setup, (*gained, *(chat for chat in old.chats if chat not in lost)))
    charges = {it.key: it.charges for it in role.abilities.values() if it.charges is not None}
    return Holding(key, role.side, chats, charges, is_stripped=False, inherited=None, mark=old.mark)


def _on_side(setup: Setup, old: Holding, side: str) -> Holding:
    left = _teams_of(setup, old.side)
    return replace(old, side=side, chats=tuple(chat for chat in old.chats if chat not in left), mark=None)


def _teams_of(setup: Setup, side: str) -> list[str]:
    """A town's groups, such as the Masons, are no team."""
    return [role.group for role in setup.roles.values() if role.group and role.side == side != setup.town]


def _in_order(setup: Setup, chats: Iterable[str]) -> tuple[str, ...]:
    """A seat acts with its first group, so one with a kill comes first."""
    groups = setup.groups
    return tuple(
        sorted(dict.fromkeys(chats), key=lambda it: (it not in groups, not (it in groups and groups[it].kill)))
    )
