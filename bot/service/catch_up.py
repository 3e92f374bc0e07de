"""Reads what players did in one game while the bot was away."""

import logging
from collections.abc import Awaitable
from dataclasses import dataclass
from functools import partial

from bot.render import say
from bot.render.markup import SECOND, moment, span
from bot.render.message import note
from bot.render.scene import phase_name
from bot.service import access, boards, limits
from bot.service.actions import conduct, signup
from bot.service.desk import Desk
from bot.service.mail import Mail
from bot.service.outages import REREAD, WORTH_ANNOUNCING
from bot.service.platform import Heard, Platform, PlatformError, first_id_at
from bot.service.table import Table
from bot.service.turn import Caller, Options, Turn
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.store import Store

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Gap:
    number: int
    guild_id: int
    since: int
    channels: list[int]
    town: int | None
    recent_posts: dict[int, str]
    dm_channels: list[int]
    members: dict[int, bool]
    """Whether each user was in the server when last seen."""


async def catch_up(
    database: Database, platform: Platform, options: Options, desk: Desk, game_id: int, failed_at: int | None
) -> None:
    """Safe to repeat after a failure: every message is handled once."""

    def next_gap(store: Store, read: _Gap | None) -> _Gap | None:
        game = store.games.by_id(game_id)
        if game is None:
            return None
        t = Table(Turn(store, platform.now(), options), game)
        if read is None:
            _begin(t, failed_at)
        if game.behind_since is None:
            return None
        # After another outage, what was typed during it is missing from the history that was read.
        if read is None or read.number != game.gaps:
            return _gap(t)
        _finish(t)
        return None

    gap = None
    while gap := await database.transact(partial(next_gap, read=gap)):
        await _read(platform, desk, gap)


def _begin(t: Table, failed_at: int | None) -> None:
    timers, game_id, unheard_since = t.store.timers, t.game.id, t.unheard_since()
    # A game that could not catch up has taken no input since, so its outage has gone on.
    if lost_since := min(filter(None, [unheard_since, t.game.behind_since and failed_at]), default=None):
        timers.give_back(game_id, lost_since, t.turn.now)
    if unheard_since:
        timers.hold(game_id, unheard_since - REREAD)


async def _read(platform: Platform, desk: Desk, gap: _Gap) -> None:
    after = first_id_at(gap.since)
    missed: list[tuple[Heard, int, int | None]] = []
    town: list[Heard] = []
    for channel_id in [*gap.channels, *gap.dm_channels]:
        if channel_id == gap.town:
            history = town = await _history(platform, channel_id, min([after, *gap.recent_posts]) - 1)
        else:
            history = await _history(platform, channel_id, after)
        guild_id = gap.guild_id if channel_id in gap.channels else None
        missed += [(heard, channel_id, guild_id) for heard in history if heard.author == "person" and heard.id >= after]
    # Edits first: one silences its author, and there is no telling how long ago it was made.
    await _compare_posts(desk, gap, town)
    for heard, channel_id, guild_id in sorted(missed, key=lambda item: item[0].id):
        caller = Caller(heard.author_id, heard.id, (), channel_id, guild_id, replayed=True)
        await _replay(desk.hear(caller, heard.text, heard.embedded, heard.edited))
    await _check_members(platform, desk, gap)


async def _replay(handling: Awaitable[None]) -> None:
    """An input that trips a bug is passed over, as it would be live. Otherwise it would hold its game for ever."""
    try:
        await handling
    except (PlatformError, StorageError):
        raise
    except Exception:
        log.exception("An input from during an outage failed")


def _gap(t: Table) -> _Gap:
    users = [seat.user_id for seat in t.seats if seat.user_id and seat.number in t.state.alive | t.state.gasps]
    posts = t.store.texts.latest_posts(t.game.id, "town", limits.RESCANNED_POSTS)
    return _Gap(
        t.game.gaps,
        t.game.guild_id,
        t.game.behind_since or 0,
        [row.channel_id for kind, row in t.channels.items() if kind != access.CATEGORY and t.running],
        t.scene.channels.get("town"),
        {post.message_id: post.text if post.edited_text is None else post.edited_text for post in posts},
        [channel_id for user in users if (channel_id := t.store.dm_channel(user))],
        {user: not t.people[user].departed for user in users},
    )


async def _history(platform: Platform, channel_id: int, after: int) -> list[Heard]:
    try:
        return await platform.history(channel_id, after)
    except PlatformError as error:
        if error.kind == "busy":
            raise
        return []


async def _compare_posts(desk: Desk, gap: _Gap, town: list[Heard]) -> None:
    caller = Caller(0, 0, channel_id=gap.town or 0, replayed=True)
    for heard in town:
        if heard.edited and gap.recent_posts.get(heard.id, heard.text) != heard.text:
            await _replay(desk.observe(caller, conduct.edited(heard.id, heard.text)))
    # Without the permission to read it, a history is silently empty.
    if town and (gone := sorted(gap.recent_posts.keys() - {heard.id for heard in town})):
        await _replay(desk.observe(caller, conduct.deleted(gone)))


async def _check_members(platform: Platform, desk: Desk, gap: _Gap) -> None:
    for user_id, was_member in gap.members.items():
        try:
            is_member = await platform.is_member(gap.guild_id, user_id)
        except PlatformError as error:
            if error.kind == "busy":
                raise
            return
        if is_member != was_member:
            change = signup.member_returned if is_member else signup.member_left
            await _replay(desk.observe(Caller(0, 0, replayed=True), change(gap.guild_id, user_id)))


def _finish(t: Table) -> None:
    game = t.game
    if t.running and game.outage >= WORTH_ANNOUNCING and t.unheard_since() is None:
        lost, until = span(game.outage // SECOND * SECOND), moment(game.deadline_at or 0)
        Mail(t).town(note(say.OUTAGE, lost=lost, phase=phase_name(t.phase), until=until))
        boards.refresh_all(t)
        game.outage = 0
    game.audit, game.access_retry_at = True, 0
    t.store.timers.release(game)
    access.bring_in_line(t)
