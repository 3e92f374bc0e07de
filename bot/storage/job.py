"""A queued transaction: its work, and its result or error."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.orm import Session

from bot.storage.backends.presence import Presence
from bot.storage.news import News
from bot.storage.store import Store


@dataclass(slots=True, repr=False)
class Job:
    work: Callable[[Store], Any]
    urgent: bool = True
    done: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    result: Any = None
    error: Exception | None = None
    news: News = field(default_factory=News)

    def run(self, session: Session, connection: Connection, presence: Presence) -> None:
        """Inside a transaction that the caller begins and ends. The session is empty before and after."""
        self.news = News()
        try:
            self.result = self.work(Store(session, connection, presence, self.news))
            session.flush()
        finally:
            session.close()

    def settle(self) -> None:
        if self.done.cancelled():
            return
        if self.error:
            self.done.set_exception(self.error)
        else:
            self.done.set_result(self.result)
