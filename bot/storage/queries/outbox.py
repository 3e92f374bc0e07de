"""Queries on outgoing messages. Those that every message needs are built once, and skip the ORM."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import and_, bindparam, delete, func, insert, select, update
from sqlalchemy.orm import aliased

from bot.storage.backends.prepared import Prepared
from bot.storage.news import DeliveryQueue
from bot.storage.queries.base import Queries
from bot.storage.tables import ChannelRow, OutboxRow, PersonRow, UserRow


class Pending(NamedTuple):
    """A message that has yet to be sent. Its body is left out, since it can hold megabytes of files."""

    id: int
    verb: str
    channel: str | None
    user_id: int | None
    tag: str | None
    chatter: bool
    sequence: int | None
    nonce: str
    tried_at: int | None
    """An earlier attempt began then, and may have got through."""
    failures: int
    retry_at: int
    channel_id: int | None
    existing: int | None
    """The message to edit, pin or delete."""

    @property
    def opens_a_phase(self) -> bool:
        """The post in town, or the DM that every living player gets. A later edit of one has no sequence."""
        return self.channel in (None, "town") and (self.tag or "").startswith("phase:") and self.sequence is not None

    @property
    def is_failing(self) -> bool:
        return self.verb == "send" and self.failures > 0


_IN_QUEUE = OutboxRow.lane == bindparam("lane")
_WAITING = and_(_IN_QUEUE, OutboxRow.status == "pending")
_TAGGED = (
    select(OutboxRow)
    .where(_IN_QUEUE, OutboxRow.tag == bindparam("tag"), OutboxRow.verb == "send")
    .where(OutboxRow.status != "failed", OutboxRow.status != "cancelled")
    .order_by(OutboxRow.id.desc())
    .limit(1)
)
_earlier = aliased(OutboxRow)
_SENT_UNDER_ITS_TAG = (
    select(_earlier.message_id)
    .where(_earlier.lane == OutboxRow.lane, _earlier.tag == OutboxRow.tag, _earlier.verb == "send")
    # Not by its status: the index on that would be chosen, and it holds the game's whole history.
    .where(_earlier.message_id.is_not(None))
    .order_by(_earlier.id.desc())
    .limit(1)
)
_PENDING = (
    select(
        *(getattr(OutboxRow, name) for name in Pending._fields[:-2]),
        func.coalesce(ChannelRow.channel_id, UserRow.dm_channel_id, OutboxRow.address),
        func.coalesce(_SENT_UNDER_ITS_TAG.scalar_subquery(), OutboxRow.message_id),
    )
    .outerjoin(ChannelRow, and_(ChannelRow.game_id == OutboxRow.game_id, ChannelRow.kind == OutboxRow.channel))
    .outerjoin(UserRow, UserRow.user_id == OutboxRow.user_id)
)
_ALL_WAITING = Prepared(_PENDING.where(_WAITING).order_by(OutboxRow.id))
_BODY = Prepared(select(OutboxRow.body).where(OutboxRow.id == bindparam("row")))
_ADD = Prepared(insert(OutboxRow))
_CHANGE = Prepared(update(OutboxRow).where(OutboxRow.id == bindparam("row")).returning(OutboxRow.id))
_DM_GOT_THROUGH = Prepared(
    update(PersonRow)
    .where(PersonRow.game_id == bindparam("game"), PersonRow.user_id == bindparam("user"), PersonRow.dm_closed)
    .values(dm_closed=False)
)


class OutboxQueries(Queries):
    def get(self, row_id: int) -> OutboxRow | None:
        return self._session.get(OutboxRow, row_id)

    def add(self, queue: DeliveryQueue, nonce: str, now: int, **columns: object) -> None:
        fresh = {"verb": "send", "status": "pending", "failures": 0, "retry_at": 0, "chatter": False} | columns
        _ADD.run(self._connection, lane=queue.key, game_id=queue.game_id, nonce=nonce, queued_at=now, **fresh)

    def waiting(self, queue: DeliveryQueue) -> list[Pending]:
        """Oldest first."""
        self._session.flush()
        return list(map(Pending._make, _ALL_WAITING.run(self._connection, lane=queue.key)))

    def body(self, row_id: int) -> dict[str, Any]:
        return _BODY.value(self._connection, row=row_id) or {}

    def change(self, row_id: int, **values: object) -> bool:
        """False if the row has been erased."""
        return bool(_CHANGE.run(self._connection, row=row_id, **values))

    def drop(self, row_ids: Iterable[int]) -> None:
        self._connection.execute(delete(OutboxRow).where(OutboxRow.id.in_(list(row_ids))))

    def in_doubt(self, queue: DeliveryQueue, channel: str) -> list[dict[str, Any]]:
        """The bodies of the messages that were tried, and are not known to have arrived."""
        query = select(OutboxRow.body).where(OutboxRow.lane == queue.key, OutboxRow.channel == channel)
        query = query.where(OutboxRow.tried_at.is_not(None), OutboxRow.message_id.is_(None))
        return [body for body in self._session.scalars(query) if body]

    def dm_got_through(self, game_id: int, user_id: int) -> None:
        _DM_GOT_THROUGH.run(self._connection, game=game_id, user=user_id)

    def retry_now(self, queue: DeliveryQueue) -> None:
        pending = update(OutboxRow).where(OutboxRow.lane == queue.key, OutboxRow.status == "pending")
        self._session.execute(pending.values(retry_at=0))

    def tagged(self, queue: DeliveryQueue, tag: str) -> OutboxRow | None:
        """The newest message with this tag that was sent, or is waiting to be."""
        return self._session.scalar(_TAGGED, {"lane": queue.key, "tag": tag})

    def tagged_like(self, queue: DeliveryQueue, start: str) -> Sequence[OutboxRow]:
        query = select(OutboxRow).where(OutboxRow.lane == queue.key, OutboxRow.tag.startswith(start))
        return self._session.scalars(query.order_by(OutboxRow.id)).all()

    def since(self, game_id: int, sequence: int) -> Sequence[OutboxRow]:
        query = select(OutboxRow).where(OutboxRow.game_id == game_id, OutboxRow.sequence > sequence)
        return self._session.scalars(query.where(OutboxRow.verb == "send").order_by(OutboxRow.id)).all()

    def sent_to(self, game_id: int, channel: str) -> Sequence[OutboxRow]:
        query = select(OutboxRow).where(OutboxRow.game_id == game_id, OutboxRow.channel == channel)
        sent = query.where(OutboxRow.status == "sent", OutboxRow.verb == "send")
        return self._session.scalars(sent.order_by(OutboxRow.id)).all()

    def pending(self, queue: DeliveryQueue) -> Sequence[OutboxRow]:
        query = select(OutboxRow).where(_WAITING).order_by(OutboxRow.id)
        return self._session.scalars(query, {"lane": queue.key}).all()

    def accounted_for(self, message_ids: Iterable[int]) -> set[int | None]:
        return set(self._session.scalars(select(OutboxRow.message_id).where(OutboxRow.message_id.in_(message_ids))))
