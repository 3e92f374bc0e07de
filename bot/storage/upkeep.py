"""Checks and migrates the database before the bot starts, and keeps a second bot off a SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, func, select

from bot.storage import formats, urls
from bot.storage.backups import back_up
from bot.storage.connecting import in_transaction
from bot.storage.errors import StorageError
from bot.storage.presence import Lock


def stored_format(url: str) -> str | None:
    """None for a new database. One that a newer version wrote is refused."""
    if not urls.is_postgres(url) and not urls.sqlite_path(url).exists():
        return None
    return _known(url, in_transaction(url, formats.stored, reading=True))


def _known(url: str, stored: str | None) -> str | None:
    if stored is not None and stored not in formats.known():
        raise StorageError(
            f"{urls.shown(url)} was written by a newer version of Last Gasp (format {stored}). "
            "Upgrade, or restore the backup that the newer version took before it migrated."
        )
    return stored


def describe(url: str) -> str:
    """Raises if the bot could not use the database. It creates nothing."""
    if not urls.is_postgres(url):
        _in_a_real_folder(url)
    stored = stored_format(url)
    may_create = select(func.has_schema_privilege(func.current_schema(), "CREATE"))
    if (
        urls.is_postgres(url)
        and stored != formats.newest()
        and not in_transaction(url, lambda it: it.scalar(may_create))
    ):
        raise StorageError(f"this user may not create tables in {urls.shown(url)}. Make it the database's owner.")
    return f"{urls.shown(url)}, {f'format {stored}' if stored else 'to be created'}"


def _in_a_real_folder(url: str) -> Path:
    path = urls.sqlite_path(url)
    if not path.parent.is_dir():
        raise StorageError(f"the database's folder {path.parent} does not exist")
    return path


def require_stored(url: str) -> str:
    stored = stored_format(url)
    if stored is None:
        raise StorageError(f"there is no database of Last Gasp's at {urls.shown(url)}")
    return stored


def require_current(url: str) -> None:
    """For commands that only read, and so must not migrate under a bot that is running."""
    if require_stored(url) != formats.newest():
        raise StorageError(f"{urls.shown(url)} is from an older version. Run the bot once to upgrade it.")


def migrate(url: str) -> Path | None:
    """Bring the database up to date. Returns the backup taken first, if there was anything to migrate."""
    if stored_format(url) == formats.newest():
        return None

    def upgrade(connection: Connection) -> Path | None:
        shared = urls.is_postgres(url)
        if shared:
            connection.execute(select(func.pg_advisory_xact_lock(int(Lock.MIGRATING), 0)))
        # Another process may have done it while this one waited.
        stored = _known(url, formats.stored(connection))
        if stored == formats.newest():
            return None
        if shared and not connection.scalar(select(func.pg_try_advisory_xact_lock(int(Lock.IN_USE), 0))):
            raise StorageError(f"{urls.shown(url)} needs an upgrade. First stop every process of the older version.")
        copy = _backup_path(url, stored) if stored else None
        if copy:
            back_up(url, copy)
        formats.upgrade(connection, formats.newest())
        return copy

    return in_transaction(url, upgrade)


def _backup_path(url: str, stored: str) -> Path:
    path = Path("lastgasp.db").resolve() if urls.is_postgres(url) else urls.sqlite_path(url)
    return path.with_name(f"{path.stem}-format-{stored}{path.suffix}")


@contextmanager
def sole_user(url: str) -> Iterator[None]:
    """The operating system frees this lock when the process dies. PostgreSQL is shared, and has locks of its own."""
    if urls.is_postgres(url):
        yield
        return
    path = _in_a_real_folder(url)
    lock = FileLock(path.with_name(f"{path.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StorageError(f"another Last Gasp is already running on {path}. Stop it first.") from None
    except OSError as error:
        raise StorageError(f"cannot write in {path.parent}: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()
