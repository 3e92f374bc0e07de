"""The stored form of events, commands and snapshots."""

from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError

from engine.commands import Command
from engine.events import Event
from engine.setup import Setup
from engine.setup.closed import with_role
from engine.state import State

EVENT_FORMAT = 1
SNAPSHOT_FORMAT = 7
"""A snapshot is only a cache: raise this whenever `State` changes, and old ones are rebuilt from the events."""

_EVENT_KINDS: dict[str, type] = {kind.__name__: kind for kind in get_args(Event)}
_COMMAND_KINDS: dict[str, type] = {kind.__name__: kind for kind in get_args(Command)}


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(value: Event | Command) -> tuple[str, dict[str, Any]]:
    kind: type = type(value)
    return kind.__name__, _adapter(kind).dump_python(value, mode="json")


def load_event(kind: str, data: dict[str, Any]) -> Event:
    event: Event = _adapter(_EVENT_KINDS[kind]).validate_python(data)
    return event


def load_command(kind: str, data: dict[str, Any]) -> Command:
    command: Command = _adapter(_COMMAND_KINDS[kind]).validate_python(data)
    return command


def dump_snapshot(state: State, sequence: int) -> dict[str, Any]:
    data = _adapter(State).dump_python(state, mode="json", exclude={"setup"})
    return {"format": SNAPSHOT_FORMAT, "sequence": sequence, "state": data}


def load_snapshot(snapshot: dict[str, Any] | None, sequence: int, setup: Setup) -> State | None:
    if not snapshot or (snapshot.get("format"), snapshot.get("sequence")) != (SNAPSHOT_FORMAT, sequence):
        return None
    for key, role in snapshot["state"].get("added_roles", {}).items():
        setup = with_role(setup, key, role)
    try:
        state: State = _adapter(State).validate_python({**snapshot["state"], "setup": setup})
    except ValidationError:
        return None
    return state
