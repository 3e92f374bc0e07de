"""Copies a database: to a SQLite file, or from one into PostgreSQL."""

import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import JSON, Connection, MetaData, Table, delete, func, insert, inspect, select

from bot.storage.backends import urls
from bot.storage.backends.connecting import in_transaction
from bot.storage.errors import StorageError
from bot.storage.maintenance import formats
from bot.storage.tables import GameRow, MetaRow, Row, ShardRow

BACKED_UP_AT = "backed up at"
_ROWS_AT_ONCE = 500


def back_up(url: str, target: Path, *, marked: bool = False) -> None:
    """A consistent copy, safe to take while the bot runs. It appears under its name only when it is whole.

    A bot that starts on a `marked` copy knows that it has been restored.
    """
    unfinished = target.with_name(f"{target.name}.partial")
    try:
        unfinished.unlink(missing_ok=True)
        if urls.is_postgres(url):
            fill = partial(in_transaction, urls.of_file(unfinished))
            in_transaction(url, lambda source: fill(partial(_copy, source)), reading=True)
        else:
            with closing(sqlite3.connect(urls.sqlite_path(url))) as live:
                live.execute("VACUUM INTO ?", (str(unfinished),))
        if marked:
            in_transaction(urls.of_file(unfinished), _mark)
        unfinished.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"cannot back up {urls.shown(url)} to {target}: {error}") from None
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _mark(copy: Connection) -> None:
    """The time comes from the copy itself, since this machine's clock need not be Discord's."""
    times = (copy.scalar(select(func.max(column))) for column in (ShardRow.heard_at, GameRow.opened_at))
    copy.execute(delete(MetaRow).where(MetaRow.key == BACKED_UP_AT))
    copy.execute(insert(MetaRow).values(key=BACKED_UP_AT, value=str(max(time or 0 for time in times))))


def copy_to_postgres(url: str, target_url: str) -> int:
    """All or nothing. Returns the number of games."""

    def fill(target: Connection) -> int:
        if taken := set(inspect(target).get_table_names()) & {*Row.metadata.tables, "alembic_version"}:
            raise StorageError(
                f"{urls.shown(target_url)} already has a table '{min(taken)}', and a backup never overwrites "
                "anything. Give an empty database."
            )
        return in_transaction(url, lambda source: _copy(source, target), reading=True)

    return in_transaction(target_url, fill)


def _copy(source: Connection, target: Connection) -> int:
    """In the source's own format, which may be an older one than the code's."""
    formats.upgrade(target, formats.stored(source) or formats.newest())
    originals = _tables(source)
    for name, table in _tables(target).items():
        rows = source.execute(select(originals[name]), execution_options={"yield_per": _ROWS_AT_ONCE})
        for page in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in page])
        if target.dialect.name == "postgresql" and "id" in table.c:
            sequence = func.pg_get_serial_sequence(name, "id")
            target.execute(select(func.setval(sequence, func.max(table.c.id))))
    return source.scalar(select(func.count()).select_from(originals["games"])) or 0


def _tables(connection: Connection) -> dict[str, Table]:
    """The bot's tables as they are in that database, parents before children."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in Row.metadata.tables)
    for column in (column for table in found.tables.values() for column in table.columns):
        if isinstance(column.type, JSON):
            column.type = JSON(none_as_null=True)
    return {table.name: table for table in found.sorted_tables}
