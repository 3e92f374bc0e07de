"""Finds what would keep the bot from writing to a PostgreSQL database."""

from sqlalchemy import Connection, func, select, text

from bot.storage.errors import StorageError
from bot.storage.tables import Row

_VERSION_TABLE = "alembic_version"
_OURS = "relkind = 'r' AND relname = ANY(:names) AND pg_table_is_visible(pg_class.oid)"
_MISSING_RIGHTS = text(
    "SELECT relname, needed FROM pg_class, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS needed "
    f"WHERE {_OURS} AND (relname != '{_VERSION_TABLE}' OR needed = 'SELECT') "
    "AND NOT has_table_privilege(pg_class.oid, needed) ORDER BY 1, 2"
)
_CLOSED_SEQUENCES = text(
    "SELECT seqrelid::regclass::text FROM pg_sequence JOIN pg_depend ON objid = seqrelid AND deptype = 'a' "
    f"JOIN pg_class ON pg_class.oid = refobjid WHERE {_OURS} AND NOT has_sequence_privilege(seqrelid, 'USAGE, UPDATE') "
    "ORDER BY 1"
)
_NOT_OWNED = text(f"SELECT relname FROM pg_class WHERE {_OURS} AND NOT pg_has_role(relowner, 'USAGE') ORDER BY 1")
_NAMES = {"names": [*Row.metadata.tables, _VERSION_TABLE]}
_WHO = text("SELECT quote_ident(current_user), quote_ident(current_database()), quote_ident(current_schema())")


def require_writable(place: str, connection: Connection) -> None:
    user, database, schema = connection.execute(_WHO).one()
    if connection.scalar(select(func.pg_is_in_recovery())):
        raise StorageError(f"{place} is a read-only standby. Set database_url to the primary server.")
    if connection.scalar(select(func.current_setting("default_transaction_read_only"))) == "on":
        raise StorageError(
            f"{place} is read-only for this user, because default_transaction_read_only is on. Some hosts do that "
            "when the disk is full. Otherwise, as an administrator, run: "
            f"ALTER ROLE {user} IN DATABASE {database} SET default_transaction_read_only = off"
        )
    if schema is None:
        raise StorageError(
            f"this user may use no schema in {place}. As its owner, run: GRANT USAGE ON SCHEMA public TO {user}"
        )
    if missing := connection.execute(_MISSING_RIGHTS, _NAMES).all():
        tables = list(dict.fromkeys(table for table, _ in missing))
        rights = ", ".join(sorted({right for _, right in missing}))
        raise StorageError(
            f"this user lacks {rights} on {_some(tables)} in {place}. As the tables' owner, run: "
            f"GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA {schema} TO {user}"
        )
    if sequences := list(connection.scalars(_CLOSED_SEQUENCES, _NAMES)):
        raise StorageError(
            f"this user lacks USAGE on {_some(sequences)} in {place}. As the tables' owner, run: "
            f"GRANT USAGE ON ALL SEQUENCES IN SCHEMA {schema} TO {user}"
        )


def require_right_to_migrate(place: str, connection: Connection) -> None:
    if not connection.scalar(select(func.has_schema_privilege(func.current_schema(), "CREATE"))):
        raise StorageError(f"this user may not create tables in {place}. Make it the database's owner.")
    if tables := list(connection.scalars(_NOT_OWNED, _NAMES)):
        raise StorageError(
            f"{place} needs an upgrade, and this user does not own {_some(tables)}. "
            "Run the bot once as the tables' owner, or make this user their owner."
        )


def _some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
