"""Detects a pooler that shares PostgreSQL's sessions among its clients, where the bot's locks would mean nothing."""

import asyncio
from typing import Any

from bot.storage.backends import urls
from bot.storage.backends.connecting import run_to_end
from bot.storage.backends.postgres import PATIENCE, connect
from bot.storage.errors import StorageError, cause_of, is_storage_fault

_ROUNDS = 4
"""One is enough for a quiet pool. In a busy one, other clients can hide the sharing by chance."""
_FULL_POOL_SECONDS = 3


def require_own_session(url: str) -> None:
    """The check takes no lock and changes no setting, since either would stay behind in a shared session."""
    if run_to_end(_is_shared(url)):
        raise StorageError(
            f"{urls.shown(url)} is a pooler in transaction or statement mode, and the bot needs a session of its own "
            "to hold its locks. Use the database's direct address, or a pool in session mode "
            "(in PgBouncer, pool_mode = session)."
        )


async def _is_shared(url: str) -> bool:
    first = await _client(url)
    try:
        session = await _session_of(first)
        # A pooler greets its clients with a process id of its own making.
        if session == first.get_server_pid():
            return False
        return await _session_of(first) != session or await _is_lent_to_another(url, first, session)
    except Exception as error:
        if not is_storage_fault(error):
            raise
        raise StorageError(f"cannot use the database {urls.shown(url)}: {cause_of(error)}") from None
    finally:
        first.terminate()


async def _is_lent_to_another(url: str, first: Any, session: int) -> bool:
    second = None
    try:
        for _ in range(_ROUNDS):
            try:
                async with asyncio.timeout(_FULL_POOL_SECONDS):
                    second = second or await _client(url)
                    other = await _session_of(second)
            except Exception as error:
                # A pool in session mode that is full keeps the second client waiting, or turns it away.
                if isinstance(error, StorageError) or is_storage_fault(error):
                    return False
                raise
            if other == session or await _session_of(first) != session:
                return True
        return False
    finally:
        if second:
            second.terminate()


async def _client(url: str) -> Any:
    # Cached statements are prepared under names, which would stay behind in a shared session.
    return await connect(url, statement_cache_size=0, command_timeout=PATIENCE)


async def _session_of(client: Any) -> int:
    return int(await client.fetchval("SELECT pg_backend_pid()"))
