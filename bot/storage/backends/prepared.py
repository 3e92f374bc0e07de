"""Statements that are compiled once, for the queries that every vote or message needs."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Dialect
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.dml import UpdateBase
from sqlalchemy.sql.expression import Select, TextClause

Statement = Select[*tuple[Any, ...]] | UpdateBase | TextClause
_Processor = Callable[[Any], Any] | None


class Prepared:
    """On SQLite this runs straight on the driver, since SQLAlchemy's overhead is three times the query's own cost.

    An insert must be given every column that has a default in Python.
    """

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def run(self, connection: Connection, /, **values: Any) -> list[tuple[Any, ...]]:
        """Returns its rows, if it has any."""
        if connection.dialect.name != "sqlite":
            result = connection.execute(self._statement, values)
            return list(map(tuple, result)) if result.returns_rows else []
        if (compiled := self._compiled.get(names := tuple(values))) is None:
            compiled = self._compiled[names] = _Compiled(self._statement, connection.dialect, list(names))
        return compiled.run(connection.connection.dbapi_connection, values)

    def value(self, connection: Connection, /, **values: Any) -> Any:
        """The first column of the first row, or None."""
        rows = self.run(connection, **values)
        return rows[0][0] if rows else None


class _Compiled:
    def __init__(self, statement: Statement, dialect: Dialect, names: list[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=names)
        assert isinstance(compiled, SQLCompiler)
        if missing := [column.name for column in compiled.insert_prefetch]:
            raise ValueError(f"no value for {missing}")
        self._sql = compiled.string
        binds = [(name, compiled.binds[name]) for name in compiled.positiontup or ()]
        self._constants = {name: bind.value for name, bind in binds if not bind.required}
        self._binds: list[tuple[str, _Processor]] = [
            (name, bind.type.dialect_impl(dialect).bind_processor(dialect)) for name, bind in binds
        ]
        columns = () if isinstance(statement, TextClause) else statement.exported_columns
        self._readers = [column.type.dialect_impl(dialect).result_processor(dialect, None) for column in columns]

    def run(self, file: Any, values: dict[str, Any]) -> list[tuple[Any, ...]]:
        values = self._constants | values
        bound = [write(values[name]) if write else values[name] for name, write in self._binds]
        return [self._read(row) for row in file.execute(self._sql, bound)]

    def _read(self, row: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(read(value) if read else value for read, value in zip(self._readers, row, strict=True))
