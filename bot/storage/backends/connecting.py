"""One plain transaction on either kind of database, for work that needs no running bot."""

import asyncio
import sqlite3
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from bot.storage.backends import urls
from bot.storage.backends.postgres import postgres_engine
from bot.storage.backends.sqlite import PRAGMAS
from bot.storage.errors import StorageError, cause_of

T = TypeVar("T")


def in_transaction(url: str, work: Callable[[Connection], T], *, reading: bool = False) -> T:
    """With `reading`, `work` sees a consistent snapshot, and blocks no writer."""
    try:
        if not urls.is_postgres(url):
            return _on_sqlite(url, work, reading)
        return run_to_end(_on_postgres(url, work, reading))
    except (DBAPIError, OSError) as error:
        # A copy nests a SQLite and a PostgreSQL transaction. The other one's error is left for its own call.
        if isinstance(error, DBAPIError) and isinstance(error.orig, sqlite3.Error) == urls.is_postgres(url):
            raise
        raise StorageError(f"cannot use the database {urls.shown(url)}: {cause_of(error)}") from None


def run_to_end(work: Coroutine[Any, Any, T]) -> T:
    """On a thread of its own, since the caller's may have an event loop already. It keeps the caller's language."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(copy_context().run, lambda: asyncio.run(work)).result()


def _on_sqlite(url: str, work: Callable[[Connection], T], reading: bool) -> T:
    """Foreign keys stay off: rebuilding a table would otherwise delete its children."""
    engine = create_engine(urls.of_file(urls.sqlite_path(url)), poolclass=NullPool, hide_parameters=True)
    with engine.begin() as connection:
        for pragma in PRAGMAS:
            connection.exec_driver_sql(f"PRAGMA {pragma}").close()
        # Left to itself, the driver begins no transaction for a read or for a change of schema.
        connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")
        return work(connection)


async def _on_postgres(url: str, work: Callable[[Connection], T], reading: bool) -> T:
    isolation = "REPEATABLE READ" if reading else "READ COMMITTED"
    async with postgres_engine(url).execution_options(isolation_level=isolation).begin() as connection:
        return await connection.run_sync(work)
