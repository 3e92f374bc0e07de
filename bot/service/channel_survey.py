"""Compares a game's channels with Discord's own list: makes those that are missing, and deletes those that are over."""

from collections.abc import Awaitable, Callable

from bot.render import town
from bot.render.message import note
from bot.service import access, advice, boards
from bot.service.channel_keeper import note_failure
from bot.service.mail import RECEIPT, Mail
from bot.service.platform import Access, Channel, Platform, PlatformError, id_time
from bot.service.table import Table
from bot.service.turn import Turn
from bot.storage.tables import ChannelRow
from bot.units import MINUTE
from engine.views import public_view

AtTable = Callable[[Callable[[Table], None]], Awaitable[None]]


def is_survey_due(t: Table) -> bool:
    return t.game.audit or access.wanted(t).keys() != t.channels.keys()


class Survey:
    def __init__(self, platform: Platform, t: Table, at_table: AtTable) -> None:
        """It takes what it needs from the game now, and is carried out after the transaction."""
        self._platform = platform
        self._at_table = at_table
        self._lane = t.lane
        self._guild_id = t.game.guild_id
        self._created_at = t.game.created_at
        self._wanted = access.wanted(t)
        self._names = {kind: access.channel_name(t, kind) for kind in self._wanted}
        self._ids = {kind: row.channel_id for kind, row in t.channels.items()}
        self._applied = {kind: row.applied for kind, row in t.channels.items()}
        self._errors: list[PlatformError] = []
        self._unlisted: set[str] = set()
        t.game.audit = False

    async def carry_out(self) -> Callable[[Turn], None]:
        """One channel's failure does not keep the others from being put right."""
        for kind in sorted(self._ids.keys() - self._wanted.keys(), key=lambda kind: kind == access.CATEGORY):
            await self._attempt(self._delete(kind))
        if self._wanted:
            await self._attempt(self._compare())
        return self._conclude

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
        del self._ids[kind]
        await self._at_table(lambda t: t.store.delete(t.channels[kind]))

    async def _listed(self) -> dict[int, Channel]:
        return {channel.id: channel for channel in await self._platform.channels(self._guild_id)}

    async def _compare(self) -> None:
        listed = await self._listed()
        for kind in self._wanted:
            await self._attempt(self._check(kind, listed))
        await self._delete_twins(listed)

    async def _check(self, kind: str, listed: dict[int, Channel]) -> None:
        wanted, channel_id = self._wanted[kind], self._ids.get(kind)
        if channel_id in listed:
            found = listed[channel_id].access
            if found is None or (found != wanted and found.stored() != self._applied[kind]):
                await self._at_table(lambda t: _distrust(t, kind))
            return
        self._unlisted.add(kind)
        # The list leaves out a channel that has been hidden from the bot.
        if channel_id and not await self._platform.is_deleted(channel_id):
            self._unlisted.remove(kind)
            return
        self._ids.pop(kind, None)
        parent = None if kind == access.CATEGORY else self._ids.get(access.CATEGORY)
        if orphan := self._orphan(kind, parent, listed):
            new_id, applied = orphan.id, orphan.access
        elif parent or kind == access.CATEGORY:
            new_id, applied = (
                await self._platform.create_channel(self._guild_id, self._names[kind], parent, wanted),
                wanted,
            )
        else:
            return
        self._ids[kind] = new_id
        self._unlisted.remove(kind)
        await self._at_table(lambda t: _record(t, kind, new_id, applied))

    def _orphan(self, kind: str, parent: int | None, listed: dict[int, Channel]) -> Channel | None:
        """A channel that we made, but crashed before storing. It is told by its name, place, age and permissions."""
        for channel in listed.values():
            ours = channel.access is not None and id_time(channel.id) >= self._created_at - MINUTE
            unclaimed = channel.id not in self._ids.values()
            if ours and unclaimed and (channel.name, channel.parent_id) == (self._names[kind], parent):
                return channel
        return None

    async def _delete_twins(self, listed: dict[int, Channel]) -> None:
        """Making a channel takes no nonce, so a retry can make two. A copy that someone makes later is left alone."""
        if not listed.keys() >= set(self._ids.values()):
            listed = await self._listed()
        for ours in filter(None, map(listed.get, self._ids.values())):
            for other in listed.values():
                alike = other.access is not None and (other.name, other.parent_id) == (ours.name, ours.parent_id)
                if alike and other.id != ours.id and abs(id_time(other.id) - id_time(ours.id)) < MINUTE:
                    await self._platform.delete_channel(other.id)

    def _conclude(self, turn: Turn) -> None:
        if (t := Table.of_lane(turn, self._lane)) is None:
            return
        game = t.game
        for kind in self._unlisted:
            _distrust(t, kind)
        if self._errors:
            error = next((error for error in self._errors if error.kind != "busy"), self._errors[0])
            game.audit = True
            game.access_failures += 1
            game.access_retry_at = turn.now + note_failure(t, error, game.access_failures)
        elif game.access_failures:
            turn.store.outbox.retry_now(t.lane)
            game.access_failures = 0
            advice.mended(t)
        turn.store.lanes.set_realign(t.lane, True)


def _distrust(t: Table, kind: str) -> None:
    if row := t.channels.get(kind):
        row.applied = None
        access.bring_in_line(t)


def _record(t: Table, kind: str, channel_id: int, applied: Access | None) -> None:
    stored = applied.stored() if applied else None
    if row := t.channels.get(kind):
        row.channel_id, row.applied, row.failures, row.retry_at = channel_id, stored, 0, 0
        _refurnish(t, kind)
    else:
        t.channels[kind] = ChannelRow(game_id=t.game.id, kind=kind, channel_id=channel_id, applied=stored)
        t.store.add(t.channels[kind])


def _refurnish(t: Table, kind: str) -> None:
    """Put back what a deleted channel must have for play to go on."""
    t.store.outbox.retry_now(t.lane)
    for row in t.store.outbox.sent_to(t.game.id, kind):
        if row.tag and not row.tag.startswith(RECEIPT):
            row.tag = None
    mail = Mail(t)
    if kind == "town":
        boards.show_signup(t)
        if t.running:
            mail.town(town.phase_post(t.scene, public_view(t.state)), boards.phase_tag(t))
    elif t.running and kind in t.setup.groups:
        boards.show_team_panel(t, kind, mail)
    mail.every_host(note("channel-remade", name=access.channel_name(t, kind)))
