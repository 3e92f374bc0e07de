"""Finds what would keep the bot from using a SQLite file, and leaves the file as it is."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from bot.storage.errors import StorageError, cause_of

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_GIVE = "Give it to the user who runs the bot (chown, chmod u+{}), and see that its disk is not mounted read-only."


def require_writable(path: Path) -> None:
    # SQLite makes its journal beside the file, so a writable file is not enough.
    if not os.access(path.parent, os.W_OK | os.X_OK):
        raise StorageError(f"this user cannot write in the database's folder {path.parent}. {_GIVE.format('rwx')}")
    if path.is_dir():
        raise StorageError(f"{path} is a folder. Set database_url to a file, such as one inside it.")
    for file in (Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", ".lock")):
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            raise StorageError(f"{file} is read-only or closed to this user. {_GIVE.format('rw')}")


def require_intact(path: Path, connection: Connection) -> None:
    finding = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
    if finding != "ok":
        raise _damaged(path, finding.splitlines()[-1])


@contextmanager
def read_only(path: Path) -> Iterator[Connection]:
    """Unlike an ordinary connection, it neither switches the file to WAL nor folds the WAL into it."""
    try:
        with _read_only_uri(path) as uri:
            engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(uri, uri=True), poolclass=NullPool)
            with engine.connect() as connection:
                yield connection
    except (DBAPIError, OSError) as error:
        if getattr(getattr(error, "orig", None), "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            raise _damaged(path, cause_of(error)) from None
        raise StorageError(f"cannot use the database {path}: {cause_of(error)}") from None


@contextmanager
def _read_only_uri(path: Path) -> Iterator[str]:
    """Even a read-only connection makes whichever of the -wal and -shm files is missing, and leaves it there."""
    wal = Path(f"{path}-wal")
    if not wal.exists():
        # No bot has it open.
        yield f"{path.as_uri()}?immutable=1"
    elif Path(f"{path}-shm").exists():
        yield f"{path.as_uri()}?mode=ro"
    else:
        with TemporaryDirectory() as folder:
            for file in (path, wal):
                shutil.copy(file, folder)
            yield f"{Path(folder, path.name).as_uri()}?mode=ro"


def _damaged(path: Path, cause: str) -> StorageError:
    return StorageError(
        f"{path} is damaged ({cause}). Stop the bot, move the file away with its -wal and -shm files, "
        "and copy a backup to that name."
    )
