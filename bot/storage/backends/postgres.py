"""Runs jobs on PostgreSQL. One connection does the work and holds the locks, so no work can outlive them."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from types import ModuleType
from typing import Any

from sqlalchemy import Connection, NullPool, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.orm import Session

from bot.storage.backends import urls
from bot.storage.backends.presence import Lock, Presence, held_locks, new_token
from bot.storage.backends.url_keys import for_asyncpg
from bot.storage.errors import (
    ConnectionLostError,
    DoubtfulCommitError,
    ExcludedError,
    ShardTakenError,
    StorageError,
    cause_of,
    is_conflict,
    is_storage_fault,
)
from bot.storage.job import Job
from bot.storage.maintenance import formats

OLDEST_SERVER = 14
CHANNEL = "lastgasp"
ATTEMPTS = 10
PATIENCE = 30
"""Seconds for which either end may say nothing in the middle of a transaction, before the other gives it up."""
_END_SESSION = text(
    "SELECT pg_terminate_backend(pid, 2000) FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = :kind "
    "AND objid::bigint = :token AND pid != pg_backend_pid()"
)
_ADVICE = {
    "unrecognized configuration parameter": "Remove that key from the URL.",
    "unsupported startup parameter": "The pooler refuses that key, so remove it from the URL.",
    "root certificate file": "Set sslrootcert in the URL to system, or to the path of your host's CA certificate.",
}


def _require_asyncpg() -> ModuleType:
    try:
        import asyncpg
    except ImportError:
        raise StorageError(
            "PostgreSQL needs the extra 'postgres'. Install Last Gasp again with it, as in: pip install '.[postgres]'"
        ) from None
    return asyncpg


async def connect(url: str, **options: Any) -> Any:
    """A plain asyncpg connection, which has run nothing yet."""
    asyncpg, parsed = _require_asyncpg(), urls.parse(url)
    try:
        # asyncpg reads the URL itself, so sslmode, a socket's folder and PGPASSWORD work as they do in psql.
        address = for_asyncpg(parsed).render_as_string(hide_password=False)
        timeout = float(parsed.normalized_query.get("connect_timeout", ["5"])[-1]) or PATIENCE
        return await asyncpg.connect(address, timeout=timeout, **options)
    except (OSError, OverflowError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        cause = cause_of(error)
        advice = next((f". {advice}" for words, advice in _ADVICE.items() if words in cause), "")
        raise StorageError(f"cannot connect to {urls.shown(url)}: {cause}{advice}") from None


def postgres_engine(url: str, **options: Any) -> AsyncEngine:
    _require_asyncpg()

    async def create() -> Any:
        connection = await connect(url, **options)
        if (version := connection.get_server_version().major) < OLDEST_SERVER:
            connection.terminate()
            raise StorageError(f"{urls.shown(url)} is PostgreSQL {version}, and {OLDEST_SERVER} or later is needed")
        if (encoding := connection.get_settings().server_encoding) != "UTF8":
            connection.terminate()
            raise StorageError(f"{urls.shown(url)} is in {encoding}. Create the database with --encoding=UTF8")
        for kind in ("text", "varchar"):
            await connection.set_type_codec(kind, schema="pg_catalog", encoder=_storable, decoder=str)
        return connection

    return create_async_engine("postgresql+asyncpg://", async_creator=create, poolclass=NullPool, hide_parameters=True)


def _storable(words: str) -> str:
    """PostgreSQL refuses this one character, and a player can send it."""
    return words.replace("\0", "\N{REPLACEMENT CHARACTER}")


class PostgresLink:
    def __init__(self, url: str, presence: Presence, silence: float, on_notice: Callable[[], None]) -> None:
        """After `silence` seconds without a transaction, the server takes this process for dead."""
        self._engine = postgres_engine(url, command_timeout=PATIENCE)
        self._presence = presence
        self._on_notice = on_notice
        self._settings = {
            "application_name": "lastgasp",
            "default_transaction_isolation": "read committed",
            "lock_timeout": "5s",
            "idle_in_transaction_session_timeout": f"{PATIENCE}s",
            "idle_session_timeout": f"{min(int(max(silence, PATIENCE)), 2_000_000)}s",
        }
        self._connection: AsyncConnection | None = None
        self._driver: Any = None
        self._session_id: int | None = None

    async def connect(self) -> bool:
        """True if the connection is a new one."""
        if self._connection and not self._driver.is_closed():
            return False
        await self.close()
        try:
            connection = self._connection = await self._engine.connect()
            self._driver = (await connection.get_raw_connection()).driver_connection
            async with connection.begin():
                await connection.run_sync(self._join)
            await self._driver.add_listener(CHANNEL, self._notified)
            self._driver.add_termination_listener(self._cut_off)
        except Exception as error:
            await self.close()
            raise (error if isinstance(error, StorageError) else StorageError(cause_of(error))) from None
        return True

    def _notified(self, _: object, sender: int, *__: object) -> None:
        if sender != self._session_id:
            self._on_notice()

    def _cut_off(self, _: object) -> None:
        if self._connection:
            self._on_notice()

    def _join(self, connection: Connection) -> None:
        presence, sharding = self._presence, self._presence.sharding

        def take(function: Any, kind: Lock, key: int) -> bool:
            return bool(connection.scalar(select(function(int(kind), key))))

        # Behind a pooler, the driver knows only an id that the pooler made up.
        self._session_id = connection.scalar(select(func.pg_backend_pid()))
        for name, value in self._settings.items():
            connection.execute(select(func.set_config(name, value, False)))
        take(func.pg_advisory_lock_shared, Lock.IN_USE, 0)
        if formats.stored(connection) != formats.newest():
            raise ExcludedError("the database is now in another version's format. Run the same version everywhere.")
        # The server may not have noticed yet that our last connection broke.
        connection.execute(_END_SESSION, {"kind": int(Lock.TOKEN), "token": presence.token})
        take(func.pg_advisory_lock_shared, Lock.SHARD_COUNT, sharding.count)
        if others := held_locks(connection, Lock.SHARD_COUNT) - {sharding.count}:
            raise ExcludedError(
                f"another process runs with shard_count = {min(others)}, and this one has {sharding.count}. "
                "To change it, stop every process first."
            )
        for shard in sharding.own:
            if not take(func.pg_try_advisory_lock, Lock.SHARD, shard):
                raise ShardTakenError(f"another process is running shard {shard}")
        presence.token = new_token()
        take(func.pg_advisory_lock, Lock.TOKEN, presence.token)

    async def run(self, jobs: Iterable[Job]) -> None:
        """Runs only the first job. Jobs that shared a commit would keep their games locked for longer."""
        if job := next(iter(jobs), None):
            for _ in range(ATTEMPTS):
                job.error = await self._attempt(job)
                if job.error is None or not is_conflict(job.error):
                    return

    async def _attempt(self, job: Job) -> Exception | None:
        assert self._connection
        connection, committing = self._connection, False
        try:
            async with connection.begin():
                await connection.run_sync(self._run_one, job)
                committing = True
        except Exception as error:
            if connection.invalidated or self._driver.is_closed() or isinstance(error, OSError):
                await self.close()
                raise (DoubtfulCommitError if committing else ConnectionLostError)(cause_of(error)) from None
            if is_storage_fault(error) and not is_conflict(error):
                raise StorageError(cause_of(error)) from None
            return error
        return None

    def _run_one(self, connection: Connection, job: Job) -> None:
        presence = self._presence
        job.run(Session(connection), connection, presence)
        elsewhere = any(presence.sharding.of(queue.guild_id) not in presence.listening for queue in job.news.queues)
        if presence.sharding.is_split and (elsewhere or job.news.clock):
            connection.exec_driver_sql(f"NOTIFY {CHANNEL}")

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(Exception):
                await asyncio.wait_for(connection.invalidate(), 3)
            if self._driver:
                self._driver.terminate()
            await connection.close()
