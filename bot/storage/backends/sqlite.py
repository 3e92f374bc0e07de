"""Runs jobs on a SQLite file."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path

import aiosqlite
from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.orm import Session

from bot.storage.backends.presence import Presence
from bot.storage.errors import StorageError, cause_of, is_storage_fault
from bot.storage.job import Job

PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON", "temp_store=MEMORY")
CACHE_KIB = 48_000
LOCK_WAIT_MS = 5000

_FILE = ContextVar[sqlite3.Connection]("file")
_ENGINE = create_engine("sqlite://", creator=_FILE.get, poolclass=NullPool, hide_parameters=True)
"""Connects to `_FILE`. Every link shares it, since it holds the compiled statements."""


class _SharedTransaction(sqlite3.Connection):
    """SQLAlchemy may not end the transaction, since other jobs are in it."""

    def commit(self) -> None:
        pass

    def rollback(self) -> None:
        pass


class SqliteLink:
    """Waiting for the lock and for the disk is left to aiosqlite's thread.

    The statements between run on the event loop, because handing one to a thread costs more than running it.
    """

    def __init__(self, path: Path, presence: Presence) -> None:
        self._path = path
        self._presence = presence
        self._thread: aiosqlite.Connection | None = None
        self._file: sqlite3.Connection
        self._connection: Connection
        self._session: Session

    async def connect(self) -> bool:
        """True if the connection is a new one."""
        if self._thread:
            return False
        try:
            self._thread = await aiosqlite.Connection(self._open_file, iter_chunk_size=1)
        except sqlite3.Error as error:
            raise StorageError(cause_of(error)) from None
        _FILE.set(self._file)
        self._connection = _ENGINE.connect()
        self._session = Session(self._connection)
        return True

    def _open_file(self) -> sqlite3.Connection:
        self._file = sqlite3.connect(
            self._path, isolation_level=None, check_same_thread=False, factory=_SharedTransaction
        )
        for pragma in (*PRAGMAS, "foreign_keys=1", f"cache_size=-{CACHE_KIB}", "busy_timeout=0"):
            self._file.execute(f"PRAGMA {pragma}").close()
        return self._file

    async def run(self, jobs: Iterable[Job]) -> None:
        """The jobs share one commit, and so one wait for the disk."""
        assert self._thread
        try:
            await self._begin(self._thread)
            for job in jobs:
                self._run_one(job)
            await self._thread.execute_fetchall("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                await self._thread.execute_fetchall("ROLLBACK")
            raise StorageError(cause_of(error)) from None

    async def _begin(self, thread: aiosqlite.Connection) -> None:
        """A plain BEGIN takes the write lock too late, and read-then-write loses updates."""
        try:
            self._file.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            self._file.execute(f"PRAGMA busy_timeout={LOCK_WAIT_MS}").close()
            try:
                await thread.execute_fetchall("BEGIN IMMEDIATE")
            finally:
                self._file.execute("PRAGMA busy_timeout=0").close()

    def _run_one(self, job: Job) -> None:
        self._file.execute("SAVEPOINT job")
        try:
            with self._connection.begin():
                job.run(self._session, self._connection, self._presence)
        except Exception as error:
            if is_storage_fault(error):
                raise
            self._file.execute("ROLLBACK TO job")
            job.error = error
        self._file.execute("RELEASE job")

    async def close(self) -> None:
        if thread := self._thread:
            self._thread = None
            await thread.close()
            self._connection.close()
