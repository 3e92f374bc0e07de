"""Logging that cannot give away a token or a role. A record is fixed words, and named fields."""

import json
import logging
import traceback
from datetime import UTC, datetime
from types import TracebackType

FIELDS = ("shard", "game", "timer", "event", "away_seconds", "ahead_seconds", "cause")
"""The only keys of a record's `extra` that are logged."""


def _fields(record: logging.LogRecord) -> dict[str, int | str]:
    given = ((name, getattr(record, name, None)) for name in FIELDS)
    return {name: value if isinstance(value, int) else str(value) for name, value in given if value is not None}


class TextFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802 - the standard library's name
        fields = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in _fields(record).items())
        return " ".join([super().formatMessage(record), *fields])

    def formatException(  # noqa: N802 - the standard library's name
        self, ei: tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]
    ) -> str:
        """Where it happened and its type. An exception's own text can quote any value, so it is left out."""
        error = ei[1]
        parts: list[str] = []
        while error is not None and len(parts) < 5:
            parts.append("".join(traceback.format_tb(error.__traceback__)) + type(error).__name__)
            error = error.__cause__
        return "\ncaused by:\n".join(parts)


class JsonFormatter(TextFormatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **_fields(record),
        }
        if record.exc_info:
            entry["traceback"] = self.formatException(record.exc_info)
        return json.dumps(entry)


def set_up_logging(level: str, form: str = "text") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter() if form == "json" else TextFormatter())
    # The libraries stay at warnings: below that they log message bodies and SQL values.
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelNamesMapping()[level.upper()]), handlers=[handler])
    logging.getLogger("bot").setLevel(level.upper())
    # discord.py's rate-limit warnings quote URLs, which hold DM channel ids and interaction tokens.
    for noisy in ("discord.http", "discord.webhook", "discord.client"):
        logging.getLogger(noisy).setLevel(logging.ERROR)
