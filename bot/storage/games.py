"""Queries on games, the people in them, and their logs."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any, TypeVar

from sqlalchemy import Select, bindparam, func, insert, select
from sqlalchemy.orm import Session

from bot.storage import codec
from bot.storage.presence import Sharding
from bot.storage.shards import on_shards
from bot.storage.tables import ChannelRow, CommandRow, EventRow, GameRow, PersonRow, SeatRow
from engine.commands import Command
from engine.events import Event
from engine.game import RULES_VERSION

T = TypeVar("T")
LIVE = ("signup", "running")


def locked(query: Select[T]) -> Select[T]:
    """A game's row is the lock on all that belongs to it. SQLite ignores this, as it has one writer."""
    return query.with_for_update(of=GameRow, key_share=True)


# Nearly every input needs these, and building one costs more than running it.
_GAMES = locked(select(GameRow))
_BY_ID = _GAMES.where(GameRow.id == bindparam("value"))
_BY_KEY = _GAMES.where(GameRow.key == bindparam("value"))
_BY_CHANNEL = _GAMES.join(ChannelRow).where(ChannelRow.channel_id == bindparam("value"))
_OF_USER = _GAMES.join(PersonRow).where(PersonRow.user_id == bindparam("value")).order_by(GameRow.id)
_LOCK = locked(select(GameRow.id)).where(GameRow.id == bindparam("game"))
_PEOPLE = select(PersonRow).where(PersonRow.game_id == bindparam("game")).order_by(PersonRow.user_id)
_SEATS = select(SeatRow).where(SeatRow.game_id == bindparam("game")).order_by(SeatRow.number)
_CHANNELS = select(ChannelRow).where(ChannelRow.game_id == bindparam("game")).order_by(ChannelRow.kind)
_LATEST_INPUT = select(func.max(CommandRow.input_id)).where(
    CommandRow.game_id == bindparam("game"), CommandRow.slot == bindparam("slot")
)
_ADD_EVENT = insert(EventRow)
_ADD_COMMAND = insert(CommandRow)


class Games:
    def __init__(self, session: Session, sharding: Sharding) -> None:
        self._session = session
        self._sharding = sharding

    def by_id(self, game_id: int) -> GameRow | None:
        return self._session.scalar(_BY_ID, {"value": game_id})

    def by_key(self, key: str) -> GameRow | None:
        return self._session.scalar(_BY_KEY, {"value": key})

    def by_channel(self, channel_id: int) -> GameRow | None:
        return self._session.scalar(_BY_CHANNEL, {"value": channel_id})

    def by_number(self, guild_id: int, number: int) -> GameRow | None:
        return self._session.scalar(_GAMES.where(GameRow.guild_id == guild_id, GameRow.number == number))

    def lock(self, game_id: int) -> None:
        connection = self._session.connection()
        if connection.dialect.name != "sqlite":
            connection.execute(_LOCK, {"game": game_id})

    def numbered(self, number: int) -> Sequence[GameRow]:
        """For reading only, so they are not locked."""
        return self._session.scalars(select(GameRow).where(GameRow.number == number).order_by(GameRow.id)).all()

    def in_server(self, guild_id: int) -> Sequence[GameRow]:
        """Every game there that still has channels, oldest first."""
        query = _GAMES.where(GameRow.guild_id == guild_id, GameRow.status != "closed")
        return self._session.scalars(query.order_by(GameRow.id)).all()

    def of_user(self, user_id: int) -> Sequence[GameRow]:
        return self._session.scalars(_OF_USER, {"value": user_id}).all()

    def behind(self, shards: Collection[int]) -> Sequence[int]:
        """Games that have yet to catch up, nearest deadline first."""
        query = select(GameRow.id).where(GameRow.behind_since > 0, on_shards(self._sharding, shards))
        return self._session.scalars(query.order_by(GameRow.deadline_at.nulls_last(), GameRow.id)).all()

    def people(self, game: GameRow) -> list[PersonRow]:
        return list(self._session.scalars(_PEOPLE, {"game": game.id}))

    def seats(self, game: GameRow) -> list[SeatRow]:
        return list(self._session.scalars(_SEATS, {"game": game.id}))

    def channels(self, game: GameRow) -> dict[str, ChannelRow]:
        return {row.kind: row for row in self._session.scalars(_CHANNELS, {"game": game.id})}

    def append(self, game: GameRow, events: Sequence[Event], now: int) -> None:
        first = game.sequence + 1
        shared = {"game_id": game.id, "decision": first, "format": codec.EVENT_FORMAT, "at": now}
        rows = [
            shared | {"sequence": sequence, "kind": kind, "data": data}
            for sequence, (kind, data) in enumerate(map(codec.dump, events), first)
        ]
        if rows:
            self._session.connection().execute(_ADD_EVENT, rows)
        game.sequence += len(rows)

    def decisions(self, game: GameRow) -> list[list[Event]]:
        """The whole log, grouped by the command that caused each event."""
        query = select(EventRow.decision, EventRow.kind, EventRow.data).where(EventRow.game_id == game.id)
        rows = self._session.execute(query.order_by(EventRow.sequence))
        return [
            [codec.load_event(kind, data) for _, kind, data in group]
            for _, group in groupby(rows, key=lambda row: row[0])
        ]

    def log(self, game: GameRow) -> list[Event]:
        return [event for decision in self.decisions(game) for event in decision]

    def times(self, game: GameRow) -> Sequence[int]:
        """When each event of the log happened."""
        query = select(EventRow.at).where(EventRow.game_id == game.id)
        return self._session.scalars(query.order_by(EventRow.sequence)).all()

    def commands_by_position(self, game: GameRow) -> dict[int, tuple[str, dict[str, Any]]]:
        """The last command given at each length of the log, which is the one that made it longer."""
        query = select(CommandRow.after, CommandRow.kind, CommandRow.data).where(CommandRow.game_id == game.id)
        return {after: (kind, data) for after, kind, data in self._session.execute(query.order_by(CommandRow.id))}

    def record_command(
        self, game: GameRow, command: Command, input_id: int | None, user_id: int | None, slot: str | None
    ) -> None:
        kind, data = codec.dump(command)
        row = {
            "game_id": game.id,
            "after": game.sequence,
            "input_id": input_id,
            "user_id": user_id,
            "slot": slot,
            "kind": kind,
            "data": data,
            "rules_version": RULES_VERSION,
        }
        self._session.connection().execute(_ADD_COMMAND, row)

    def latest_input(self, game: GameRow, slot: str) -> int:
        return self._session.connection().scalar(_LATEST_INPUT, {"game": game.id, "slot": slot}) or 0
