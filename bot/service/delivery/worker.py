"""Delivers one queue. Each destination and each channel's access goes at its own pace, and holds up no other."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial

from bot.service.channels import access, keeper
from bot.service.channels.survey import Survey, is_survey_due
from bot.service.delivery import delays, order, sending
from bot.service.delivery.order import Stream
from bot.service.dispatch.request import RequestContext, Settle
from bot.service.game.context import GameContext
from bot.service.platform import Platform
from bot.service.recovery.outages import WatchedDatabase
from bot.storage.news import DeliveryQueue
from bot.storage.queries.outbox import Pending
from bot.storage.store import Store
from bot.units import MINUTE, SECOND

LEASE = MINUTE
"""Renewed as messages go. It matters if the holder hangs: one that dies frees its queues at once."""
GATHER_SECONDS = 0.05
"""Calls that went out together come back together, and recording them takes one transaction instead of many."""
SURVEY, SIGHT = ("survey", None), ("sight", None)


@dataclass(slots=True)
class _Round:
    calls: dict[Stream, Callable[[], Awaitable[Settle]]] = field(default_factory=dict)
    """To be started now, in this order."""
    waits: list[int] = field(default_factory=list)
    """The times at which more can be."""


class OutboxWorker:
    def __init__(
        self, database: WatchedDatabase, platform: Platform, queue: DeliveryQueue, bulk_lock: asyncio.Lock
    ) -> None:
        """All workers share `bulk_lock`, and start one call at a time under it, so that inputs get in between."""
        self._bulk_lock = bulk_lock
        self._database = database
        self._platform = platform
        self._queue = queue
        self._in_flight: dict[Stream, asyncio.Future[Settle]] = {}
        self._woken = asyncio.Future[None]()
        self._urgent_rounds = 0
        self.stopping = False

    def wake(self, *, urgent: bool) -> None:
        """An input lets two of these transactions go ahead of bulk work: one sends its receipt, one records that."""
        if not self._woken.done():
            self._woken.set_result(None)
        self._urgent_rounds += 2 * urgent

    async def run(self) -> None:
        try:
            while await self._run_round():
                pass
        except Exception:
            # Their results are lost, but they must be over before another worker looks for them in the history.
            await asyncio.gather(*self._in_flight.values(), return_exceptions=True)
            raise
        finally:
            for call in self._in_flight.values():
                call.cancel()

    async def _run_round(self) -> bool:
        """One transaction records the results and picks the next calls, so nothing is sent from a stale list."""
        flying, self._woken = self._in_flight, asyncio.Future()
        results = [flying.pop(stream).result() for stream in list(flying) if flying[stream].done()]
        urgent, self._urgent_rounds = self._urgent_rounds > 0, max(0, self._urgent_rounds - 1)
        picked = await self._database.transact(partial(self._next, results=results, busy=set(flying)), urgent=urgent)
        async with nullcontext() if urgent else self._bulk_lock:
            for stream, call in picked.calls.items():
                flying[stream] = asyncio.ensure_future(call())
                await asyncio.sleep(0)
        if not flying:
            return self._woken.done() and not self.stopping
        now = self._platform.now()
        seconds = (min([*picked.waits, now + LEASE // 3]) - now) / SECOND
        watched: list[asyncio.Future[Settle] | asyncio.Future[None]] = [*flying.values(), self._woken]
        await asyncio.wait(watched, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if len(flying) > 1 and not self._woken.done():
            await asyncio.wait(flying.values(), timeout=GATHER_SECONDS)
        return True

    def _next(self, store: Store, results: Sequence[Settle], busy: Collection[Stream]) -> _Round:
        queue, request, picked = self._queue, self._database.request(store), _Round()
        away = queue.game_id is not None and store.games.lock_is_away(queue.game_id)
        for settle in results:
            settle(request)
        realign = store.queues.claim(queue, request.now, LEASE)
        if realign is None:
            return picked
        if self.stopping:
            picked.waits.append(request.now + LEASE * bool(busy))
        elif not away:
            self._pick(request, picked, busy, realign=realign)
        if not busy and not picked.calls:
            if picked.waits:
                store.queues.put_off(queue, min(picked.waits))
            else:
                store.queues.close(queue)
        return picked

    def _pick(self, request: RequestContext, picked: _Round, busy: Collection[Stream], *, realign: bool) -> None:
        queue, store = self._queue, request.store
        rows = store.outbox.waiting(queue)
        # Loading the game would be most of a round's cost, so it is done only for what could leak or stop the clock.
        needs_game = realign or any(row.channel and (row.channel != "town" or not row.channel_id) for row in rows)
        if needs_game and (game := GameContext.find(request, queue.game_id)):
            if delays.update(game, rows):
                rows = store.outbox.waiting(queue)
            self._pick_channel_work(game, picked, busy)
            surveying = SURVEY in busy or SURVEY in picked.calls
            rows = _safe_to_send(game, rows, surveying=surveying)
            store.queues.set_realign(
                queue, surveying or access.is_out_of_line(game) or game.row.waiting_since is not None
            )
        ready, waits = order.pick(store.outbox, rows, busy, request.now, self._platform)
        picked.waits += waits
        for stream, parcel in ready.items():
            picked.calls[stream] = partial(sending.deliver, self._platform, self._database, queue, parcel)

    def _pick_channel_work(self, game: GameContext, picked: _Round, busy: Collection[Stream]) -> None:
        platform, now, changes = self._platform, game.now, keeper.changes(game)
        for row, wanted in changes:
            if row.retry_at > now:
                picked.waits.append(row.retry_at)
            elif ("access", row.kind) not in busy:
                picked.calls["access", row.kind] = partial(keeper.apply, platform, self._queue, row.channel_id, wanted)
        if SURVEY in busy:
            return
        if is_survey_due(game):
            if game.row.access_retry_at > now:
                picked.waits.append(game.row.access_retry_at)
            else:
                picked.calls[SURVEY] = Survey(platform, self._database, game).carry_out
        elif not changes and SIGHT not in busy and (sight := keeper.sight_to_note(game)):
            picked.calls[SIGHT] = partial(keeper.note_sight, platform, self._queue, sight)


def _safe_to_send(game: GameContext, rows: list[Pending], *, surveying: bool) -> list[Pending]:
    """A secret waits while its channel may still be open to someone who has lost the right to it."""
    if game.row.status == "closed":
        for row in rows:
            if row.channel:
                game.store.outbox.change(row.id, status="cancelled")
        return [row for row in rows if not row.channel]
    usable = {None, *game.channels.keys() & {"town"}}
    for kind, wanted in () if surveying else access.wanted(game).items():
        applied = game.channels[kind].applied if kind in game.channels else None
        if applied and (wanted.everyone != "hidden" or set(map(int, applied["members"])) <= wanted.members.keys()):
            usable.add(kind)
    return [row for row in rows if row.channel in usable]
