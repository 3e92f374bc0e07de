"""Decides when games catch up after an outage: at once if an input waits for one, else a few at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass

from bot.service.platform import Platform, PlatformError
from bot.service.retries import backoff
from bot.storage.errors import StorageError
from bot.units import MINUTE, SECOND

log = logging.getLogger(__name__)

GAMES_AT_ONCE = 8
"""Each has one call out. That is enough to use the rate limit, and few enough to leave live games a short queue."""


@dataclass(frozen=True, slots=True)
class _Setback:
    """A game's failures to catch up."""

    failures: int
    tried_at: int
    retry_at: int


class Backlog:
    def __init__(self, platform: Platform, catch_up: Callable[[int, int | None, bool], Awaitable[None]]) -> None:
        """`catch_up` is given a game, when its last attempt began if that failed, and whether someone is waiting."""
        self._platform = platform
        self._read = catch_up
        self._reading: dict[int, asyncio.Task[None]] = {}
        self._awaited: set[asyncio.Task[None]] = set()
        self._in_turn: asyncio.Task[None] | None = None
        self._setbacks: dict[int, _Setback] = {}

    @property
    def busy(self) -> bool:
        return self._in_turn is not None and not self._in_turn.done()

    def work_off(self, behind: Sequence[int]) -> int | None:
        """Returns when the first game that failed may try again."""
        now = self._platform.now()
        put_off = {game_id: setback.retry_at for game_id, setback in self._setbacks.items() if setback.retry_at > now}
        if (games := [game_id for game_id in behind if game_id not in put_off]) and not self.busy:
            self._in_turn = asyncio.create_task(self._work_through(games))
        return min(put_off.values(), default=None)

    def cancel(self) -> list[asyncio.Task[None]]:
        tasks = [*self._reading.values(), *filter(None, [self._in_turn])]
        for task in tasks:
            task.cancel()
        return tasks

    async def caught_up(self, game_id: int, *, awaited: bool = True) -> None:
        if game_id not in self._reading:
            task = asyncio.create_task(self._catch_up(game_id, awaited))
            task.add_done_callback(lambda _: self._reading.pop(game_id))
            self._reading[game_id] = task
            if awaited:
                self._awaited.add(task)
                task.add_done_callback(self._awaited.discard)
        await asyncio.shield(self._reading[game_id])

    async def _catch_up(self, game_id: int, awaited: bool) -> None:
        now, setback = self._platform.now(), self._setbacks.pop(game_id, None)
        try:
            await self._read(game_id, setback.tried_at if setback else None, awaited)
        except Exception:
            failures = setback.failures + 1 if setback else 1
            retry_at = self._platform.now() + backoff(failures, 2 * SECOND, MINUTE)
            self._setbacks[game_id] = _Setback(failures, now, retry_at)
            raise

    async def _work_through(self, games: list[int]) -> None:
        queue = iter(games)
        await asyncio.gather(*(self._one_by_one(queue) for _ in range(GAMES_AT_ONCE)))
        self._in_turn = None
        self._platform.wake()

    async def _one_by_one(self, games: Iterator[int]) -> None:
        for game_id in games:
            # Games that someone is waiting for go first.
            if self._awaited:
                await asyncio.wait(self._awaited)
            try:
                await self.caught_up(game_id, awaited=False)
            except (PlatformError, StorageError) as error:
                log.warning("A game could not catch up yet", extra={"game": game_id, "cause": error})
            except Exception:
                log.exception("A game could not catch up", extra={"game": game_id})
