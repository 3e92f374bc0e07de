"""Makes a game's channels on Discord match what the game says that they should be."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from bot.render import say, town
from bot.render.markup import MINUTE, SECOND
from bot.render.message import note
from bot.render.scene import phase_name
from bot.service import access, boards
from bot.service.mail import Mail
from bot.service.platform import Access, Channel, Platform, PlatformError, id_time
from bot.service.table import Table
from bot.service.timing import backoff
from bot.storage.tables import ChannelRow
from engine.views import public_view

log = logging.getLogger(__name__)
AtTable = Callable[[Callable[[Table], None]], Awaitable[None]]


def retry_wait(failures: int, error: PlatformError) -> int:
    """A refusal is retried slowly: too many of them get the bot's address banned."""
    first, most = (SECOND, MINUTE) if error.kind == "busy" else (15 * SECOND, 15 * MINUTE)
    return backoff(failures, first, most)


@dataclass(frozen=True, slots=True)
class Plan:
    guild_id: int
    created_at: int
    wanted: dict[str, Access]
    names: dict[str, str]
    known: dict[str, tuple[int, dict[str, Any] | None]]
    """Each channel's id, and the access last applied to it."""
    audit: bool
    practice_of: int | None
    phase: str


def plan_for(t: Table) -> Plan:
    wanted = access.wanted(t)
    known = {kind: (row.channel_id, row.applied) for kind, row in t.channels.items()}
    audit, t.game.audit = t.game.audit, False
    return Plan(
        t.game.guild_id,
        t.game.created_at,
        wanted,
        {kind: access.channel_name(t, kind) for kind in wanted},
        known,
        audit or not wanted.keys() <= known.keys(),
        t.seats[0].user_id if t.game.practice and t.running else None,
        phase_name(t.phase),
    )


class ChannelKeeper:
    def __init__(self, platform: Platform, plan: Plan, at_table: AtTable) -> None:
        self._platform = platform
        self._plan = plan
        self._at_table = at_table
        self._ids = {kind: channel_id for kind, (channel_id, _) in plan.known.items()}
        self._errors: list[PlatformError] = []

    async def carry_out(self) -> None:
        """One channel's failure does not keep the others from being put right."""
        plan = self._plan
        try:
            actual = {c.id: c for c in await self._platform.channels(plan.guild_id)} if plan.audit else None
        except PlatformError as error:
            self._errors.append(error)
        else:
            for kind in sorted(plan.known.keys() - plan.wanted.keys(), key=lambda kind: kind == access.CATEGORY):
                await self._attempt(self._delete(kind))
            for kind in plan.wanted:
                await self._attempt(self._align(kind, actual))
            if actual is not None and plan.wanted:
                await self._attempt(self._delete_twins(actual))
            if plan.practice_of:
                await self._attempt(self._note_sight(plan.practice_of))
        await self._at_table(self._conclude)

    async def _attempt(self, step: Awaitable[None]) -> None:
        try:
            await step
        except PlatformError as error:
            self._errors.append(error)

    async def _delete(self, kind: str) -> None:
        try:
            await self._platform.delete_channel(self._ids[kind])
        except PlatformError as error:
            if error.kind != "gone":
                raise
        await self._at_table(lambda t: t.store.delete(t.channels[kind]))

    async def _align(self, kind: str, actual: dict[int, Channel] | None) -> None:
        plan, wanted = self._plan, self._plan.wanted[kind]
        channel_id, applied = plan.known.get(kind, (0, None))
        if actual is None:
            if applied == wanted.stored():
                return
            await self._platform.set_access(plan.guild_id, channel_id, wanted)
        elif channel := actual.get(channel_id) or self._orphan(kind, actual):
            channel_id = channel.id
            if channel.access != wanted:
                await self._platform.set_access(plan.guild_id, channel_id, wanted)
        else:
            self._ids.pop(kind, None)
            parent = self._ids.get(access.CATEGORY)
            if kind != access.CATEGORY and parent is None:
                return
            channel_id = await self._platform.create_channel(plan.guild_id, plan.names[kind], parent, wanted)
        self._ids[kind] = channel_id
        if (channel_id, wanted.stored()) != plan.known.get(kind):
            await self._at_table(lambda t: _record(t, kind, channel_id, wanted))

    def _orphan(self, kind: str, actual: dict[int, Channel]) -> Channel | None:
        """A channel that we made, but crashed before storing. It is told by its name, place, age and permissions."""
        place = None if kind == access.CATEGORY else self._ids.get(access.CATEGORY)
        for channel in actual.values():
            ours = channel.access is not None and id_time(channel.id) >= self._plan.created_at - MINUTE
            unclaimed = channel.id not in self._ids.values()
            if ours and unclaimed and (channel.name, channel.parent_id) == (self._plan.names[kind], place):
                return channel
        return None

    async def _delete_twins(self, actual: dict[int, Channel]) -> None:
        """Making a channel takes no nonce, so a retry can make two. A copy that someone makes later is left alone."""
        if not actual.keys() >= set(self._ids.values()):
            actual = {c.id: c for c in await self._platform.channels(self._plan.guild_id)}
        for ours in filter(None, map(actual.get, self._ids.values())):
            for other in actual.values():
                alike = other.access is not None and (other.name, other.parent_id) == (ours.name, ours.parent_id)
                if alike and other.id != ours.id and abs(id_time(other.id) - id_time(ours.id)) < MINUTE:
                    await self._platform.delete_channel(other.id)

    async def _note_sight(self, user_id: int) -> None:
        """A server's owner sees through every lock, so a practice game records what Discord gives anyone else."""
        levels = await self._platform.ordinary_access(self._plan.guild_id, user_id)
        sight = {
            kind: list(levels[id_]) for kind, id_ in self._ids.items() if kind != access.CATEGORY and id_ in levels
        }

        def record(t: Table) -> None:
            t.add_note("sight", self._plan.phase).data = sight

        await self._at_table(record)

    def _conclude(self, t: Table) -> None:
        game = t.game
        if not self._errors:
            if game.access_failures:
                t.store.outbox.retry_now(t.lane)
            game.access_failures, game.hosts_warned = 0, False
            return
        error = next((error for error in self._errors if error.kind != "busy"), self._errors[0])
        log.warning("A game's channels could not be put right", extra={"game": game.id, "cause": error})
        game.audit = True
        game.access_failures += 1
        first_loss = error.kind == "gone" and not self._plan.audit
        game.access_retry_at = t.turn.now + (0 if first_loss else retry_wait(game.access_failures, error))
        if error.kind in ("forbidden", "rejected") and not game.hosts_warned:
            game.hosts_warned = True
            Mail(t).every_host(note(say.CANNOT_MANAGE_CHANNELS))


def _record(t: Table, kind: str, channel_id: int, applied: Access) -> None:
    row = t.channels.get(kind)
    if row is None:
        t.channels[kind] = ChannelRow(game_id=t.game.id, kind=kind, channel_id=channel_id, applied=applied.stored())
        t.store.add(t.channels[kind])
        return
    remade = row.channel_id != channel_id
    row.channel_id, row.applied = channel_id, applied.stored()
    if remade:
        _refurnish(t, kind)


def _refurnish(t: Table, kind: str) -> None:
    """Put back what a deleted channel must have for play to go on."""
    t.store.outbox.retry_now(t.lane)
    for row in t.store.outbox.sent_to(t.game.id, kind):
        if row.tag and not row.tag.startswith("receipt"):
            row.tag = None
    mail = Mail(t)
    if kind == "town":
        boards.show_signup(t)
        if t.running:
            mail.town(town.phase_post(t.scene, public_view(t.state)), boards.phase_tag(t))
    elif t.running and kind in t.setup.groups:
        boards.show_team_panel(t, kind, mail)
    mail.every_host(note(say.CHANNEL_REMADE, name=access.channel_name(t, kind)))
