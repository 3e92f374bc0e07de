"""Reads what players did in one game while the bot was away."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from bot.service import limits
from bot.service.actions import oversight
from bot.service.actions.play import edits
from bot.service.channels import access, advice
from bot.service.delivery import delays
from bot.service.dispatch.dispatcher import InputDispatcher
from bot.service.dispatch.request import Caller
from bot.service.game import clock
from bot.service.game.context import GameContext
from bot.service.platform import Heard, Platform, PlatformError, first_id_at
from bot.service.recovery import restores
from bot.service.recovery.outages import REREAD, WatchedDatabase
from bot.service.recovery.restores import Restore
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Gap:
    number: int
    guild_id: int
    since: int
    channels: list[int]
    town: int | None
    recent_posts: dict[int, dict[int, str]]
    """By channel, the text of those that are checked for edits and deletions."""
    dm_channels: list[int]
    members: dict[int, bool]
    """Whether each user was in the server when last seen."""


@dataclass(frozen=True, slots=True)
class CatchUp:
    database: WatchedDatabase
    platform: Platform
    dispatcher: InputDispatcher
    game_id: int
    awaited: bool
    """Someone's input is waiting for it, so its calls go out together."""

    async def run(self, failed_at: int | None) -> None:
        """Safe to repeat after a failure: every message is handled once."""
        gap = await self._in_game(partial(_begin, failed_at=failed_at))
        while gap:
            restore = await self._read(gap)
            gap = await self._in_game(partial(self._finish, read=gap, restore=restore))

    async def _in_game(self, work: Callable[[GameContext], T]) -> T | None:
        return await self.database.in_game(self.game_id, work, urgent=self.awaited)

    async def _each(self, call: Callable[[int], Awaitable[T]], ids: Iterable[int]) -> dict[int, T]:
        if not self.awaited:
            return {id_: await call(id_) for id_ in ids}
        calls = {id_: asyncio.ensure_future(call(id_)) for id_ in ids}
        await asyncio.gather(*calls.values(), return_exceptions=True)
        return {id_: done.result() for id_, done in calls.items()}

    async def _read(self, gap: _Gap) -> Restore | None:
        after, dispatcher, caller = first_id_at(gap.since), self.dispatcher, Caller(0, 0, replayed_for=self.game_id)
        starts = dict.fromkeys([*gap.channels, *gap.dm_channels], after)
        starts |= {channel_id: min([after, *posts]) - 1 for channel_id, posts in gap.recent_posts.items()}
        histories = await self._each(lambda channel_id: self._history(gap, channel_id, starts[channel_id]), starts)
        town = histories.get(gap.town or 0, [])
        restore = await self._in_game(partial(restores.detect, town=town, since=gap.since))
        # Edits first: one silences its author, and there is no telling how long ago it was made.
        for channel_id, posts in gap.recent_posts.items():
            await _compare_posts(dispatcher, replace(caller, channel_id=channel_id), posts, histories[channel_id] or [])
        missed = [
            (heard, place) for place, history in histories.items() for heard in history or () if heard.id >= after
        ]
        for heard, channel_id in sorted(missed, key=lambda item: item[0].id):
            in_dm = channel_id in gap.dm_channels
            if heard.author == "person" and (restore is None or restore.still_counts(heard, in_dm=in_dm)):
                guild_id = None if in_dm else gap.guild_id
                author = Caller(heard.author_id, heard.id, (), channel_id, guild_id, replayed_for=self.game_id)
                await _replay(dispatcher.hear(author, heard))
        for user_id, is_member in (await self._each(partial(self._is_member, gap), gap.members)).items():
            if is_member != gap.members[user_id]:
                change = oversight.member_returned if is_member else oversight.member_left
                await _replay(dispatcher.observe(caller, change(gap.guild_id, user_id)))
        return restore

    async def _history(self, gap: _Gap, channel_id: int, after: int) -> list[Heard] | None:
        """None if there is none to read. But votes may lie in a town that is hidden from the bot, so the game waits."""
        try:
            return await self.platform.history(channel_id, after)
        except PlatformError as error:
            if error.kind == "forbidden" and channel_id == gap.town:
                await self._in_game(partial(advice.warn, error=error))
                raise
            if error.kind == "busy":
                raise
            return None

    async def _is_member(self, gap: _Gap, user_id: int) -> bool:
        try:
            return await self.platform.is_member(gap.guild_id, user_id)
        except PlatformError as error:
            if error.kind == "busy" or error.refusal == "no-bot":
                raise
            return gap.members[user_id]

    def _finish(self, game: GameContext, read: _Gap, restore: Restore | None) -> _Gap | None:
        """Returns what there is still to read."""
        row = game.row
        # After another outage, what was typed during it is missing from the history that was read.
        if row.behind_since is None or row.away_since or read.number != row.gaps:
            return _gap(game)
        if self.platform.has_server(row.guild_id) is False:
            raise PlatformError("busy", "the server went away while it was being read")
        row.behind_since = None
        game.store.timers.changed()
        if restore:
            restores.conclude(game, restore)
        delays.announce(game, "outage")
        clock.leave_room_for_stragglers(game)
        access.look_again(game)
        return None


def _begin(game: GameContext, failed_at: int | None) -> _Gap | None:
    timers, game_id, unheard_since = game.store.timers, game.row.id, game.unheard_since()
    # A game that could not catch up has taken no input since, so its outage has gone on.
    if lost_since := min(filter(None, [game.stopped_since(), game.row.behind_since and failed_at]), default=None):
        timers.give_back([game.row], lost_since, game.now)
    if unheard_since:
        timers.hold(game_id, unheard_since - REREAD)
    return _gap(game)


async def _replay(handling: Awaitable[None]) -> None:
    """An input that trips a bug is passed over, as it would be live. Otherwise it would hold its game for ever."""
    try:
        await handling
    except (PlatformError, StorageError):
        raise
    except Exception:
        log.exception("An input from during an outage failed")


def _gap(game: GameContext) -> _Gap | None:
    if game.row.behind_since is None or game.row.away_since:
        return None
    users = game.users_of(game.state.alive | game.state.gasps)
    # An edit in the Mafia's channel matters only where one of them may not write.
    has_channel = game.running and access.TEAM in game.setup.groups and not game.row.by_dm
    team_is_hushed = has_channel and (not game.team_may_talk(access.TEAM) or game.state.suspended)
    watched = ["town", access.TEAM] if team_is_hushed else ["town"] if game.live else []
    return _Gap(
        game.row.gaps,
        game.row.guild_id,
        game.row.behind_since,
        [row.channel_id for kind, row in game.channels.items() if kind != access.CATEGORY and game.running],
        game.channels["town"].channel_id if game.live and "town" in game.channels else None,
        {game.channels[kind].channel_id: _recent_posts(game, kind) for kind in watched if kind in game.channels},
        [channel_id for user in users if (channel_id := game.store.dm_channel(user))],
        {user: not person.departed for user, person in game.people.items() if game.running},
    )


def _recent_posts(game: GameContext, kind: str) -> dict[int, str]:
    posts = game.store.texts.latest_posts(game.row.id, kind, limits.RESCANNED_POSTS)
    return {post.message_id: post.text if post.edited_text is None else post.edited_text for post in posts}


async def _compare_posts(
    dispatcher: InputDispatcher, caller: Caller, known: dict[int, str], history: list[Heard]
) -> None:
    for heard in history:
        if heard.edited and known.get(heard.id, heard.text) != heard.text:
            await _replay(dispatcher.observe(caller, edits.edited(heard.id, heard.text)))
    # Without the permission to read it, a history is silently empty.
    if history and (gone := sorted(known.keys() - {heard.id for heard in history})):
        await _replay(dispatcher.observe(caller, edits.deleted(gone)))
