"""Ways in which the database can fail. Each message names the cause, and never holds a password or a stored value."""

import sqlite3

from sqlalchemy.exc import DBAPIError

_CONFLICTS = ("40001", "40P01", "23505")
"""PostgreSQL's codes for losing a race: serialization, deadlock, and a key that another process has just taken."""
_OUR_MISTAKES = ("22", "23")
"""Its classes of codes for bad values and broken constraints."""


class StorageError(Exception):
    """The database cannot be used just now, and nothing was written."""


class ConnectionLostError(StorageError):
    """A new connection may well work."""


class DoubtfulCommitError(ConnectionLostError):
    """The connection broke during a commit, so it may have been written after all."""


class ExcludedError(StorageError):
    """Other processes have the database in a state that this one cannot join."""


class ShardTakenError(ExcludedError):
    """Another process runs one of this one's shards."""


def _code(error: BaseException) -> str:
    return getattr(error.orig if isinstance(error, DBAPIError) else error, "sqlstate", None) or ""


def is_conflict(error: Exception) -> bool:
    """Whether the transaction lost a race, and should simply be run again."""
    return _code(error) in _CONFLICTS


def is_storage_fault(error: Exception) -> bool:
    """A locked, full, broken or unreachable database, as opposed to a mistake of ours."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(cause, sqlite3.IntegrityError) or _code(error).startswith(_OUR_MISTAKES):
        return False
    return isinstance(error, DBAPIError | sqlite3.Error | OSError) or bool(_code(error))


def cause_of(error: BaseException) -> str:
    """The first line alone: the details after it can quote a row."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0].rpartition("'>: ")[2] or type(cause).__name__
