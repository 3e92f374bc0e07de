"""Reads `database_url`."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_SQLITE = ("sqlite", "sqlite+aiosqlite")
_POSTGRES = ("postgresql", "postgres", "postgresql+asyncpg")
_FORMS = "write it as sqlite:///lastgasp.db or postgresql://USER@HOST/DATABASE"


def parse(url: str) -> URL:
    """Raises ValueError, with words that never quote the password."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise ValueError(f"not a database URL; {_FORMS}") from None
    if parsed.drivername in _POSTGRES:
        if "@" in f"{parsed.host}{parsed.database}":
            raise ValueError("an @ in the password must be written as %40")
        if not 0 <= (parsed.port or 0) <= 65_535:
            raise ValueError("a port is a number up to 65535")
        if not parsed.database:
            raise ValueError("it must name a database, as in postgresql://USER@HOST/DATABASE")
        return parsed.set(drivername="postgresql")
    if parsed.drivername not in _SQLITE:
        raise ValueError(f"'{parsed.drivername}' is not supported; {_FORMS}")
    if not parsed.database or parsed.database == ":memory:":
        raise ValueError("it must name a file, or games would not survive a restart")
    return parsed


def is_postgres(url: str) -> bool:
    return parse(url).drivername == "postgresql"


def sqlite_path(url: str) -> Path:
    return Path(parse(url).database or "").expanduser().resolve()


def of_file(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


def shown(url: str) -> str:
    """For messages. The query is left out, since it can hold a password too."""
    return parse(url).set(query={}).render_as_string() if is_postgres(url) else str(sqlite_path(url))
