"""Works through one lane: channel access first, then each message once, in order for its destination."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.render import say
from bot.render.markup import MINUTE, bold, lines
from bot.render.message import Message, note
from bot.service import access, metrics
from bot.service.actions.signup import mark_departed
from bot.service.channel_keeper import ChannelKeeper, Plan, plan_for, retry_wait
from bot.service.mail import Mail, loaded
from bot.service.platform import Platform, PlatformError, first_id_at
from bot.service.table import Table
from bot.service.turn import Options, Turn
from bot.storage.database import Database
from bot.storage.news import Lane
from bot.storage.outbox import Pending
from bot.storage.store import Store
from bot.storage.tables import OutboxRow

log = logging.getLogger(__name__)

LEASE = MINUTE
"""Renewed as messages go. It matters if the holder hangs: one that dies frees its lanes at once."""


@dataclass(slots=True)
class Result:
    row: Pending
    channel_id: int | None
    message_id: int | None = None
    error: PlatformError | None = None
    departed: bool = False


class Courier:
    def __init__(self, database: Database, platform: Platform, options: Options, lane: Lane) -> None:
        self._database = database
        self._platform = platform
        self._options = options
        self._lane = lane
        self._woken = False
        self._urgent_turns = 0
        self.stopping = False

    def wake(self, *, urgent: bool) -> None:
        """Each input earns its lane two turns ahead of bulk work: to send its receipt, and to record that."""
        self._woken = True
        self._urgent_turns += 2 * urgent

    async def run(self) -> None:
        """One transaction records each result and picks the next job, so nothing is sent from a stale list."""
        result: Result | None = None
        while True:
            self._woken = False
            urgent, self._urgent_turns = self._urgent_turns > 0, max(0, self._urgent_turns - 1)
            job = await self._database.transact(partial(self._next, result=result), urgent=urgent)
            result = await self._deliver(job) if isinstance(job, Pending) else None
            if isinstance(job, Plan):
                await ChannelKeeper(self._platform, job, self._at_table).carry_out()
            elif job is None and (self.stopping or not self._woken):
                return

    def _table(self, store: Store) -> Table | None:
        game = store.games.by_id(self._lane.game_id) if self._lane.game_id else None
        return Table(Turn(store, self._platform.now(), self._options), game) if game else None

    async def _at_table(self, work: Callable[[Table], None]) -> None:
        await self._database.transact(lambda store: work(t) if (t := self._table(store)) else None, urgent=False)

    def _next(self, store: Store, result: Result | None) -> Plan | Pending | None:
        lane, now = self._lane, self._platform.now()
        if lane.game_id:
            store.games.lock(lane.game_id)
        realign = store.lanes.claim(lane, now, LEASE)
        if result and result.error:
            self._settle_failure(store, result, result.error)
        elif result:
            self._settle_success(store, result)
        if realign is None:
            return None
        if self.stopping:
            store.lanes.put_off(lane, now)
            return None
        return self._pick(store, now, realign=realign or bool(result and result.error))

    def _pick(self, store: Store, now: int, *, realign: bool) -> Plan | Pending | None:
        lane, waits = self._lane, []
        t = self._table(store) if realign else None
        if realign:
            out_of_line = t is not None and access.is_out_of_line(t)
            store.lanes.set_realign(lane, out_of_line)
            if t and out_of_line:
                if t.game.access_retry_at <= now:
                    return plan_for(t)
                waits.append(t.game.access_retry_at)
        while True:
            row, retry_at = store.outbox.next_due(lane, now)
            if row is None:
                break
            # Loading the game would be most of a turn's cost, so it is done only for what could leak.
            if not realign and row.channel and (row.channel != "town" or row.channel_id is None):
                return self._pick(store, now, realign=True)
            if _may_go(store, t, row, now):
                store.outbox.change(row, tried_at=row.tried_at or now)
                return row
        if waits or retry_at:
            store.lanes.put_off(lane, min(filter(None, [*waits, retry_at])))
        else:
            store.lanes.close(lane)
        return None

    async def _deliver(self, row: Pending) -> Result:
        platform, result = self._platform, Result(row, row.channel_id)
        try:
            channel_id = result.channel_id = row.channel_id or await platform.open_dm(row.user_id or 0)
            if row.verb == "send":
                result.message_id = await self._send_or_edit(channel_id, row)
            elif row.verb == "delete":
                await platform.delete_message(channel_id, row.existing or 0)
            else:
                await platform.set_pinned(channel_id, row.existing or 0, row.verb == "pin")
        except PlatformError as error:
            result.error = error
            if error.kind == "forbidden" and row.user_id and self._lane.guild_id:
                result.departed = await self._has_left(self._lane.guild_id, row.user_id)
        metrics.DELIVERIES.labels(result.error.kind if result.error else "sent").inc()
        return result

    async def _send_or_edit(self, channel_id: int, row: Pending) -> int:
        message = loaded(row.body or {})
        if row.existing:
            try:
                await self._platform.edit(channel_id, row.existing, message)
            except PlatformError as error:
                if error.kind != "gone":
                    raise
            else:
                return row.existing
        if row.tried_at and (found := await self._find(channel_id, message, row.tried_at)):
            return found
        return await self._platform.send(channel_id, message, row.nonce)

    async def _find(self, channel_id: int, message: Message, since: int) -> int | None:
        """Discord honours a nonce for minutes only. So look for our own words that no row accounts for."""
        words = (message.text.split(), lines(message.title, message.body).split())
        history = await self._platform.history(channel_id, first_id_at(since - MINUTE))
        twins = [m.id for m in history if m.author == "us" and (m.text.split(), m.embedded.split()) == words]
        known = await self._database.transact(lambda store: store.outbox.accounted_for(twins)) if twins else set()
        return next((message_id for message_id in twins if message_id not in known), None)

    async def _has_left(self, guild_id: int, user_id: int) -> bool:
        try:
            return not await self._platform.is_member(guild_id, user_id)
        except PlatformError:
            return False

    def _settle_success(self, store: Store, result: Result) -> None:
        row = result.row
        if not store.outbox.change(row, status="sent", message_id=result.message_id):
            return
        if "files" in (row.body or ()) and (sent := store.outbox.get(row.id)) and sent.body:
            # Large, full of names, and made again on request.
            sent.body = {key: part for key, part in sent.body.items() if key != "files"}
        if row.user_id:
            _remember_dm_channel(store, result)
            if self._lane.game_id:
                store.outbox.dm_got_through(self._lane.game_id, row.user_id)

    def _settle_failure(self, store: Store, result: Result, error: PlatformError) -> None:
        row, t = store.outbox.get(result.row.id), self._table(store)
        if row is None:
            return
        _remember_dm_channel(store, result)
        row.failures += 1
        # Not the destination, which could be a secret.
        level = logging.ERROR if error.kind == "rejected" else logging.INFO
        log.log(level, "A delivery failed", extra={"game": self._lane.game_id, "cause": error})
        if error.kind == "busy" or (row.channel and row.verb == "send" and error.kind != "rejected"):
            row.retry_at = self._platform.now() + retry_wait(row.failures, error)
            if t and error.kind != "busy":
                t.game.audit = True
        else:
            row.status = "failed"
            if t and row.user_id and error.kind != "rejected":
                _report_closed_dm(t, row, result.departed)


def _remember_dm_channel(store: Store, result: Result) -> None:
    if result.row.user_id and result.channel_id and result.row.channel_id is None:
        store.remember_dm_channel(result.row.user_id, result.channel_id)


def _may_go(store: Store, t: Table | None, row: Pending, now: int) -> bool:
    """If not, the row is put off, or dropped."""
    if t and row.channel and (row.channel_id is None or _may_hold_strangers(t, row.channel)):
        if t.game.status == "closed":
            store.outbox.change(row, status="cancelled")
        else:
            store.outbox.change(row, retry_at=max(t.game.access_retry_at, now + 1))
        return False
    if row.verb != "send" and row.existing is None:
        store.outbox.change(row, status="cancelled")
        return False
    return True


def _may_hold_strangers(t: Table, kind: str) -> bool:
    """A secret waits while its channel may still be open to someone who has lost the right to it."""
    wanted, applied = access.wanted(t).get(kind), t.channels[kind].applied
    if wanted is None or applied is None:
        return True
    return wanted.everyone == "hidden" and not set(map(int, applied["members"])) <= wanted.members.keys()


def _report_closed_dm(t: Table, row: OutboxRow, departed: bool) -> None:
    """Only the failure of a DM that everyone got is made public. Any other would say who gets DMs."""
    person, seat = t.people.get(row.user_id or 0), t.seat_of(row.user_id or 0)
    if person is None:
        return
    everyone_got_one = (row.tag or "").startswith("phase") and row.sequence is not None
    if departed and (everyone_got_one or seat is None):
        mark_departed(t, person.user_id)
    elif t.running and not person.dm_closed:
        if seat is not None and not everyone_got_one:
            Mail(t).hosts(note(say.CANNOT_DM, name=t.scene.name(seat)))
        elif seat is not None or (t.game.by_dm and person in t.neutral_hosts):
            person.dm_closed = True
            Mail(t).town(note(say.CANNOT_DM_HOST if seat is None else say.CANNOT_DM, name=bold(person.name)))
