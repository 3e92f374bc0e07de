"""Queues transactions and runs them in turn, with inputs ahead of bulk work."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, cast

from bot.storage.backends import urls
from bot.storage.backends.postgres import PostgresLink
from bot.storage.backends.presence import Presence, Sharding
from bot.storage.backends.sqlite import SqliteLink
from bot.storage.errors import ConnectionLostError, StorageError
from bot.storage.job import Job
from bot.storage.store import Store

T = TypeVar("T")

URGENT_PER_ROUND = 32
BULK_PER_ROUND = 3
"""Small, because an input waits for the round in progress. Not zero, or a flood of inputs would hold up deadlines."""


class Database:
    def __init__(
        self,
        url: str,
        sharding: Sharding,
        on_commit: Callable[[Job], None],
        on_notice: Callable[[], None],
        silence: float,
    ) -> None:
        """`on_notice` is called when another process has news or the connection breaks."""
        self._on_commit = on_commit
        self.presence = Presence(sharding, url=url if urls.is_postgres(url) else urls.of_file(urls.sqlite_path(url)))
        self._link = (
            PostgresLink(url, self.presence, silence, on_notice)
            if urls.is_postgres(url)
            else SqliteLink(urls.sqlite_path(url), self.presence)
        )
        self._urgent: deque[Job] = deque()
        self._bulk: deque[Job] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._closed = False

    @property
    def waiting(self) -> int:
        return len(self._urgent) + len(self._bulk)

    async def transact(self, work: Callable[[Store], T], *, urgent: bool = True) -> T:
        """Run `work` and commit it, or roll it all back. It cannot await, so it cannot wait on Discord.

        It may be run again after a race with another process.
        """
        if self._closed:
            raise StorageError("the bot is stopping")
        job = Job(work, urgent)
        (self._urgent if urgent else self._bulk).append(job)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return cast(T, await job.done)

    async def _work(self) -> None:
        in_turn, reconnected = self._in_turn(), False
        while self.waiting:
            taken: list[Job] = []
            try:
                await self._take_turn(self._round(in_turn, taken))
            except Exception as error:
                for job in taken:
                    job.error = error
                # Otherwise each one in the queue would wait out a locked database in turn.
                if reconnected or not isinstance(error, ConnectionLostError):
                    taken += self._refuse_the_rest(error)
                reconnected = True
            for job in taken:
                if job.error is None:
                    self._on_commit(job)
                job.settle()

    def _in_turn(self) -> Iterator[Job | None]:
        """The jobs, in the order that they are to run, with None at the end of each round."""
        while True:
            for queue, most in ((self._urgent, URGENT_PER_ROUND), (self._bulk, BULK_PER_ROUND)):
                for _ in range(most):
                    if not queue:
                        break
                    if not (job := queue.popleft()).done.cancelled():
                        yield job
            yield None

    @staticmethod
    def _round(in_turn: Iterator[Job | None], taken: list[Job]) -> Iterator[Job]:
        """Lazy, so that it takes in the jobs that came while the lock was awaited."""
        while job := next(in_turn):
            taken.append(job)
            yield job

    def _refuse_the_rest(self, error: Exception) -> Iterator[Job]:
        for queue in (self._urgent, self._bulk):
            while queue:
                job = queue.popleft()
                job.error = StorageError(str(error)) if isinstance(error, ConnectionLostError) else error
                yield job

    async def _take_turn(self, jobs: Iterable[Job]) -> None:
        await self._link.connect()
        await self._link.run(jobs)

    async def close(self) -> None:
        self._closed = True
        if self._worker:
            await self._worker
        await self._link.close()
