"""Reads games from a snapshot of the database, without the bot's queue and without any lock."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.orm import Session

from bot.storage.backends.connecting import in_transaction
from bot.storage.backends.presence import Presence, Sharding
from bot.storage.news import News
from bot.storage.store import Store

T = TypeVar("T")


def read(url: str, work: Callable[[Store], T]) -> T:
    def with_store(connection: Connection) -> T:
        with Session(connection) as session:
            return work(Store(session, connection, Presence(Sharding(own=()), url=url), News()))

    return in_transaction(url, with_store, reading=True)
