"""What `verify` says of the steps that were a host's own doing. It is fit to print."""

from collections.abc import Iterator, Sequence

from bot.render.text.terminal import shown
from engine import events as ev
from engine.host_changes import Change, HostChanged, HostUndid, Placed
from engine.state import State


def hosts_changes(seats: Sequence[str], before: State, events: Sequence[ev.Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, HostChanged):
            yield _described(seats, event.change)
        elif isinstance(event, HostUndid):
            yield f"took back: {_described(seats, before.changes[event.number].change)}"
        elif isinstance(event, Placed):
            yield f"dealt by hand: {', '.join(shown(seats[seat]) for seat in sorted(event.roles))}"
        elif isinstance(event, ev.Undone) and before.changes:
            yield "went back in the game, with any changes since that point"


def _described(seats: Sequence[str], change: Change) -> str:
    onto = f" onto {', '.join(shown(seats[seat]) for seat in change.targets)}" if change.kind == "redirect" else ""
    return f"{change.kind} {shown(seats[change.seat])}{f' ({shown(change.key)})' if change.key else ''}{onto}"
