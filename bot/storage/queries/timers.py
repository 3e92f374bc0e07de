"""Queries on deadlines and other timers. A timer fires in the transaction that deletes it, so exactly once."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Select, and_, bindparam, case, delete, func, or_, select, text, true, update
from sqlalchemy.orm import defer

from bot.storage.backends.prepared import Prepared
from bot.storage.backends.presence import Sharding
from bot.storage.queries.base import Queries
from bot.storage.queries.games import LIVE, locked
from bot.storage.queries.shards import on_shards
from bot.storage.tables import GameRow, SeatRow, TimerRow

NO_SEAT = -1
ABANDON = "abandon"
"""The one timer that runs while its game's clock is stopped."""
UNPAUSE = "unpause"
"""The one other timer that runs during a pause."""

_DUE_AT = Prepared(
    select(TimerRow.due_at).where(
        TimerRow.game_id == bindparam("game"), TimerRow.kind == bindparam("kind"), TimerRow.seat == bindparam("seat")
    )
)
_SET = Prepared(
    text(
        "INSERT INTO timers (game_id, kind, seat, due_at) VALUES (:game, :kind, :seat, :due_at) "
        "ON CONFLICT (game_id, kind, seat) DO UPDATE SET due_at = excluded.due_at"
    )
)
_MOVE_TIMERS = (
    update(TimerRow)
    .where(TimerRow.game_id == bindparam("game"), TimerRow.due_at > bindparam("start"), TimerRow.kind != ABANDON)
    .values(due_at=TimerRow.due_at + bindparam("lost"))
)
_MOVE_SILENCES = (
    update(SeatRow)
    .where(SeatRow.game_id == bindparam("game"), SeatRow.quiet_since <= bindparam("start"))
    .values(quiet_since=SeatRow.quiet_since + bindparam("lost"))
)
_CHANGE_GAMES = update(GameRow).execution_options(synchronize_session="fetch")
_NEVER = 2**62


@lru_cache
def _earliest(sharding: Sharding, live_on: frozenset[int], finished_on: frozenset[int]) -> Select[*tuple[Any, ...]]:
    live = and_(on_shards(sharding, live_on), TimerRow.due_at <= bindparam("until"))
    finished = and_(GameRow.status.not_in(LIVE), on_shards(sharding, finished_on))
    query = select(TimerRow.game_id, TimerRow.kind, TimerRow.seat, TimerRow.due_at, GameRow.status.in_(LIVE))
    stops = (GameRow.behind_since, GameRow.away_since, GameRow.waiting_since)
    unpaused = or_(TimerRow.kind == UNPAUSE, GameRow.paused_at.is_(None))
    ticking = or_(TimerRow.kind == ABANDON, and_(unpaused, *(stop.is_(None) for stop in stops)))
    query = query.join(GameRow).where(or_(and_(live, ticking), finished))
    return query.order_by(TimerRow.due_at, TimerRow.kind, TimerRow.seat).limit(1)


class Timer(NamedTuple):
    game_id: int
    kind: str
    seat: int
    due_at: int
    is_live: bool


class Timers(Queries):
    def changed(self) -> None:
        """Has the timers looked at again, as when a game's clock restarts."""
        self._news.clock = True

    def due_at(self, game_id: int, kind: str, seat: int = NO_SEAT) -> int | None:
        due_at: int | None = _DUE_AT.value(self._connection, game=game_id, kind=kind, seat=seat)
        return due_at

    def set(self, game_id: int, kind: str, due_at: int, seat: int = NO_SEAT) -> None:
        self._news.clock = True
        _SET.run(self._connection, game=game_id, kind=kind, seat=seat, due_at=due_at)

    def cancel(self, game_id: int, *kinds: str, seat: int | None = None) -> None:
        """With no kinds, all of the game's timers."""
        query = delete(TimerRow).where(TimerRow.game_id == game_id)
        if kinds:
            query = query.where(TimerRow.kind.in_(kinds))
        self._connection.execute(query if seat is None else query.where(TimerRow.seat == seat))

    def shift(self, game_id: int, by: int) -> None:
        self._news.clock = True
        own = update(TimerRow).where(TimerRow.game_id == game_id, TimerRow.kind != ABANDON)
        self._connection.execute(own.values(due_at=TimerRow.due_at + by))

    def earliest(self, live_on: Collection[int], live_until: int | None, finished_on: Collection[int]) -> Timer | None:
        """The next timer of a live game on the shards `live_on`, or of a finished one on `finished_on`."""
        query = _earliest(self._presence.sharding, frozenset(live_on), frozenset(finished_on))
        row = self._session.execute(query, {"until": _NEVER if live_until is None else live_until}).first()
        return Timer(*row) if row else None

    def give_back_on(self, shards: Collection[int], since: int, now: int) -> None:
        live = locked(select(GameRow)).where(on_shards(self._presence.sharding, shards), GameRow.status.in_(LIVE))
        query = live.options(defer(GameRow.snapshot), defer(GameRow.setup_source)).order_by(GameRow.id)
        self.give_back(self._session.scalars(query).all(), since, now)

    def give_back(self, games: Iterable[GameRow], since: int, now: int) -> None:
        """Postpones timers by the time lost. Outages can overlap, so `repaid_until` keeps any from counting twice."""
        moves, talking = [], []
        for game in games:
            # A game whose own clock was stopped already is owed that time too.
            start = max(game.repaid_until, min(filter(None, [game.away_since, game.waiting_since, since]), default=0))
            if start >= now or game.status not in LIVE:
                continue
            game.repaid_until = now
            if game.paused_at is None:
                moves.append({"game": game.id, "start": start, "lost": now - start})
                talking += moves[-1:] if game.hushed_at is None else []
                if game.deadline_at and game.deadline_at > start:
                    game.deadline_at += now - start
                    game.outage += now - start
        if moves:
            self._connection.execute(_MOVE_TIMERS, moves)
        if talking:
            # Lost time does not count as a player's silence. A hushed town has already stopped that count.
            self._session.flush()
            self._connection.execute(_MOVE_SILENCES, talking)
            for row in list(self._session.identity_map.values()):
                if isinstance(row, SeatRow):
                    self._session.expire(row, ["quiet_since"])

    def hold(self, games: int | Collection[int], reread_from: int, if_lost: int = 0) -> None:
        """Stops the timers of one game, by its id, or of all on some shards, until they have caught up.

        With `if_lost`, only games that have lost at least that much time.
        """
        self._news.clock = True
        which = GameRow.id == games if isinstance(games, int) else on_shards(self._presence.sharding, games)
        live = and_(which, GameRow.status.in_(LIVE))
        # Locked in order of id first, since an UPDATE takes its rows in any order and could deadlock.
        self._session.execute(locked(select(GameRow.id).where(live).order_by(GameRow.id)))
        since = func.coalesce(GameRow.behind_since, reread_from)
        query = _CHANGE_GAMES.where(live, GameRow.outage >= if_lost if if_lost else true())
        earlier = case((since < reread_from, since), else_=reread_from)
        self._session.execute(query.values(behind_since=earlier, gaps=GameRow.gaps + 1))
