"""Decides what goes next to each destination.

Chatter is what players can cause at will, such as receipts and relayed lines. It goes out together, and leaves room
within a channel's rate limit, so that no result and no role's DM waits behind it.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.render.message import Message, joined
from bot.service.delivery.outbox import COMMITMENT, RECEIPT, loaded, stored
from bot.service.platform import Platform, SendWindow
from bot.storage.queries.outbox import OutboxQueries, Pending

Stream = tuple[str, str | int | None]
"""A kind of call, and its channel or user. Discord limits each apart, and each has one call out at a time."""

KEPT_FREE = 1
LONGEST_GAP = 2400
"""Milliseconds. Chatter goes at once for as long as what is left of the limit allows a message this often."""


@dataclass(frozen=True, slots=True)
class Parcel:
    row: Pending
    message: Message | None


def pick(
    outbox: OutboxQueries,
    rows: Sequence[Pending],
    busy: Collection[Stream],
    now: int,
    platform: Platform,
) -> tuple[dict[Stream, Parcel], list[int]]:
    """What is to go now, marked as tried, and the times at which more can."""
    ready: dict[Stream, Parcel] = {}
    waits = []
    for stream, queue in _queues(outbox, rows).items():
        if stream in busy:
            continue
        window = platform.send_window(queue[0].channel_id or 0) if stream[0] == "send" else None
        first = next((row for row in queue if not row.chatter), queue[0])
        if (due_at := max(first.retry_at, _chatter_time(window) if first.chatter else 0)) > now:
            waits.append(due_at)
            continue
        parcel = ready[stream] = _parcel(outbox, queue, first, window)
        if window:
            platform.count_send(first.channel_id or 0)
        outbox.change(parcel.row.id, tried_at=parcel.row.tried_at or now)
    # The calls queue for one limit in this order. So nothing that depends on a role comes before a phase's DMs.
    return dict(sorted(ready.items(), key=lambda item: _rank(item[1].row))), waits


def _rank(row: Pending) -> tuple[int, int]:
    return 0 if row.channel == "town" else 1 if row.opens_a_phase else 2, row.id


def _queues(outbox: OutboxQueries, rows: Sequence[Pending]) -> dict[Stream, list[Pending]]:
    queues: dict[Stream, list[Pending]] = defaultdict(list)
    tags = set()
    # The seed's hash is a promise only if it is public before anyone has a card.
    is_committed = not any((row.tag or "").startswith(COMMITMENT) for row in rows)
    for row in rows if is_committed else [row for row in rows if row.channel == "town" or not row.sequence]:
        # An edit or a pin waits for the message that it is about.
        if row.tag and row.tag in tags:
            continue
        tags.add(row.tag)
        if row.verb != "send" and row.existing is None:
            outbox.change(row.id, status="cancelled")
            tags.remove(row.tag)
        else:
            verb = {"send": "edit" if row.existing else "send", "unpin": "pin"}.get(row.verb, row.verb)
            queues[verb, row.channel or row.user_id].append(row)
    return queues


def _chatter_time(window: SendWindow | None) -> int:
    return window.resets_at - max(0, window.left - KEPT_FREE) * LONGEST_GAP if window else 0


def _parcel(outbox: OutboxQueries, queue: list[Pending], first: Pending, window: SendWindow | None) -> Parcel:
    if first.verb != "send":
        return Parcel(first, None)
    # What was tried before may have arrived, so it must be sent again exactly as it was.
    if first.tried_at is None and first.chatter:
        return _merge(outbox, *_joinable(outbox, [row for row in queue if row.tried_at is None]))
    earlier = [row for row in queue if row.id < first.id and (row.tag or "").startswith(RECEIPT)]
    if earlier and all(row.tried_at is None for row in (*earlier, first)):
        # Votes belong before the result that they led to: in a message of their own if there is room, else in its own.
        wanted = earlier if window is None or window.left > KEPT_FREE else [*earlier, first]
        rows, message = _joinable(outbox, wanted)
        if rows == wanted and (first not in wanted or first.tag is None):
            return _merge(outbox, rows, message)
    return Parcel(first, loaded(outbox.body(first.id)))


def _joinable(outbox: OutboxQueries, rows: list[Pending]) -> tuple[list[Pending], Message]:
    """The first row and those that fit into one message with it. Only a question with buttons is passed over."""
    taken, message = rows[:1], loaded(outbox.body(rows[0].id))
    for row in rows[1:]:
        later = loaded(outbox.body(row.id))
        if later.buttons and later.reply_to:
            continue
        if (both := joined(message, later)) is None:
            break
        taken, message = [*taken, row], both
    return taken, message


def _merge(outbox: OutboxQueries, rows: list[Pending], message: Message) -> Parcel:
    """The last row stands for them all. It keeps a receipt's tag, by which `/history` finds its link."""
    if len(rows) > 1:
        receipts = [row.tag for row in rows if (row.tag or "").startswith(RECEIPT)]
        sequence = max((row.sequence for row in rows if row.sequence), default=None)
        outbox.change(rows[-1].id, body=stored(message), tag=receipts[-1] if receipts else None, sequence=sequence)
        outbox.drop(row.id for row in rows[:-1])
    return Parcel(rows[-1], message)
