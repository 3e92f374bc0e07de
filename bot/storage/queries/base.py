"""What every group of queries works with."""

from dataclasses import dataclass

from sqlalchemy import Connection
from sqlalchemy.orm import Session

from bot.storage.backends.presence import Presence
from bot.storage.news import News


@dataclass(repr=False, eq=False)
class Queries:
    """Rows that are changed in place come from the ORM's session. The queries that every vote needs skip it."""

    _session: Session
    _connection: Connection
    _presence: Presence
    _news: News
