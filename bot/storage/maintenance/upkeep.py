"""Checks and migrates the database before the bot starts, and keeps a second bot off a SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, func, inspect, select

from bot.storage.backends import postgres_checks, sqlite_checks, urls
from bot.storage.backends.connecting import in_transaction
from bot.storage.backends.pooling import require_own_session
from bot.storage.backends.presence import Lock
from bot.storage.errors import StorageError
from bot.storage.maintenance import formats
from bot.storage.maintenance.backups import back_up
from bot.storage.tables import Row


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
    """Raises if the bot could not use the database. It creates and changes nothing."""
    stored = _examine_postgres(url) if urls.is_postgres(url) else _examine_sqlite(url)
    return f"{urls.shown(url)}, {f'format {stored}' if stored else 'to be created'}"


def _examine_sqlite(url: str) -> str | None:
    path = _in_a_real_folder(url)
    sqlite_checks.require_writable(path)
    if not path.exists():
        return None
    with sqlite_checks.read_only(path) as connection:
        sqlite_checks.require_intact(path, connection)
        return _examine_format(url, connection)


def _examine_postgres(url: str) -> str | None:
    def examine(connection: Connection) -> str | None:
        postgres_checks.require_writable(urls.shown(url), connection)
        stored = _examine_format(url, connection)
        if stored != formats.newest():
            postgres_checks.require_right_to_migrate(urls.shown(url), connection)
        return stored

    require_own_session(url)
    return in_transaction(url, examine, reading=True)


def _examine_format(url: str, connection: Connection) -> str | None:
    stored = _known(url, formats.stored(connection))
    if stored == formats.newest() and (lost := Row.metadata.tables.keys() - inspect(connection).get_table_names()):
        raise StorageError(f"{urls.shown(url)} is damaged: it has no table '{min(lost)}'. Restore a backup.")
    return stored


def _in_a_real_folder(url: str) -> Path:
    path = urls.sqlite_path(url)
    try:
        if not path.parent.is_dir():
            raise StorageError(f"the database's folder {path.parent} does not exist. Make it, or change database_url.")
    except OSError as error:
        raise StorageError(
            f"cannot reach the database's folder {path.parent}: {error.strerror}. "
            "Let the user who runs the bot enter the folders above it."
        ) from None
    return path


def require_stored(url: str) -> str:
    stored = stored_format(url)
    if stored is None:
        raise StorageError(f"there is no database of Last Gasp's at {urls.shown(url)}")
    return stored


def require_current(url: str) -> None:
    """For commands that only read, and so must not migrate under a bot that is running."""
    if urls.is_postgres(url):
        require_own_session(url)
    if require_stored(url) != formats.newest():
        raise StorageError(f"{urls.shown(url)} is from an older version. Run the bot once to upgrade it.")


def migrate(url: str) -> Path | None:
    """Bring the database up to date. Returns the backup taken first, if there was anything to migrate."""
    if urls.is_postgres(url):
        require_own_session(url)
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
        held = lock.acquire(blocking=False)
    except Timeout:
        raise StorageError(f"another Last Gasp is already running on {path}. Stop it first.") from None
    except OSError as error:
        raise StorageError(f"cannot write in {path.parent}: {error.strerror}") from None
    with held:
        yield
