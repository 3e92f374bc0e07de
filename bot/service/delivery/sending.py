"""Delivers one row of the outbox exactly once, and records how that went."""

import logging
from dataclasses import dataclass

from bot.render.message import Message, note
from bot.render.text.markup import bold
from bot.service import metrics
from bot.service.channels import advice
from bot.service.delivery.order import Parcel
from bot.service.dispatch.request import RequestContext, Settle
from bot.service.game import live_messages
from bot.service.game.context import GameContext, name_of
from bot.service.people.membership import ask_discord, mark_departed
from bot.service.platform import Heard, Platform, PlatformError, first_id_at
from bot.service.retries import retry_wait
from bot.storage.database import Database
from bot.storage.news import DeliveryQueue
from bot.storage.queries.outbox import Pending
from bot.storage.tables import OutboxRow
from bot.units import MINUTE

log = logging.getLogger(__name__)


def reads_as(heard: Heard, message: Message) -> bool:
    """Discord trims a message's white space."""
    message = message.unmarked()
    ours = (message.text.split(), message.embedded.split())
    return heard.author == "us" and (heard.text.split(), heard.embedded.split()) == ours


async def deliver(platform: Platform, database: Database, queue: DeliveryQueue, parcel: Parcel) -> Settle:
    row = parcel.row
    result = _Result(queue, parcel, row.channel_id)
    try:
        # Someone who shares another server with the bot can be DMed long after they have left this one.
        if row.user_id and queue.guild_id and await platform.has_left_unheard(queue.guild_id, row.user_id):
            raise PlatformError("forbidden", "they are not a member")
        channel_id = result.channel_id = row.channel_id or await platform.open_dm(row.user_id or 0)
        if parcel.message:
            result.message_id = await _send_or_edit(platform, database, channel_id, row, parcel.message)
        elif row.verb == "delete":
            await platform.delete_message(channel_id, row.existing or 0)
        else:
            await platform.set_pinned(channel_id, row.existing or 0, row.verb == "pin")
    except PlatformError as error:
        result.error = error
        if error.kind == "forbidden" and not error.refusal and row.user_id and queue.guild_id:
            result.departed = await ask_discord(platform, queue.guild_id, row.user_id) is False
    metrics.DELIVERIES.labels(result.error.kind if result.error else "sent").inc()
    return result.settle


async def _send_or_edit(platform: Platform, database: Database, channel_id: int, row: Pending, message: Message) -> int:
    if row.existing:
        try:
            await platform.edit(channel_id, row.existing, message)
        except PlatformError as error:
            if error.kind != "gone":
                raise
        else:
            return row.existing
    if row.tried_at:
        # Discord honours a nonce for minutes only. So look for our own words that no row accounts for.
        history = await platform.history(channel_id, first_id_at(row.tried_at - MINUTE))
        twins = [heard.id for heard in history if reads_as(heard, message)]
        known = await database.transact(lambda store: store.outbox.accounted_for(twins)) if twins else set()
        if found := next((message_id for message_id in twins if message_id not in known), None):
            return found
    return await platform.send(channel_id, message, row.nonce)


@dataclass(slots=True)
class _Result:
    queue: DeliveryQueue
    parcel: Parcel
    channel_id: int | None
    message_id: int | None = None
    error: PlatformError | None = None
    departed: bool = False

    def settle(self, request: RequestContext) -> None:
        row, store = self.parcel.row, request.store
        # It is missing if it has been erased.
        found = self._failed(request, self.error) if self.error else self._succeeded(request)
        if found and row.user_id and self.channel_id and row.channel_id is None:
            store.remember_dm_channel(row.user_id, self.channel_id)

    def _succeeded(self, request: RequestContext) -> bool:
        row, message, outbox = self.parcel.row, self.parcel.message, request.store.outbox
        if not outbox.change(row.id, status="sent", message_id=self.message_id):
            return False
        if message and message.files and (sent := outbox.get(row.id)) and sent.body:
            # Large, full of names, and made again on request.
            sent.body = {key: part for key, part in sent.body.items() if key != "files"}
        if row.user_id and self.queue.game_id:
            outbox.dm_got_through(self.queue.game_id, row.user_id)
        return True

    def _failed(self, request: RequestContext, error: PlatformError) -> bool:
        row, game = request.store.outbox.get(self.parcel.row.id), GameContext.find(request, self.queue.game_id)
        if row is None:
            return False
        row.failures += 1
        # Not the destination, which could be a secret.
        level = logging.ERROR if error.kind == "rejected" else logging.WARNING if error.refusal else logging.INFO
        log.log(level, "A delivery failed", extra={"game": self.queue.game_id, "cause": error})
        if error.kind == "busy" or (row.channel and row.verb == "send" and error.kind != "rejected"):
            row.retry_at = request.now + retry_wait(row.failures, error)
            if game and error.kind != "busy":
                game.row.audit = True
        else:
            row.status = "failed"
            if game and row.user_id and error.kind != "rejected" and not error.refusal:
                _report_closed_dm(game, row, self.departed)
            elif game and row.address and game.at_table:
                _move_the_lobby(game, row)
            elif game and row.address:
                game.outbox.every_host(note("news-of.failed"))
        if game:
            # A DM's failure is told only if everyone got one. Any other would say who gets DMs.
            if error.refusal and (row.channel or self.parcel.row.opens_a_phase):
                advice.warn(game, error)
            request.store.queues.set_realign(self.queue, True)
        return True


def _move_the_lobby(game: GameContext, row: OutboxRow) -> None:
    """A table that cannot post where `/play` was typed gathers in its own town."""
    if row.tag and game.live:
        game.row.lobby_id = None
        live_messages.show_signup(game)


def _report_closed_dm(game: GameContext, row: OutboxRow, departed: bool) -> None:
    """Only the failure of a DM that everyone got is made public. Any other would say who gets DMs."""
    person, seat = game.people.get(row.user_id or 0), game.seat_of(row.user_id or 0)
    if person is None:
        return
    everyone_got_one = (row.tag or "").startswith("phase") and row.sequence is not None
    if departed and (everyone_got_one or seat is None):
        mark_departed(game, person.user_id)
    elif game.running and not person.dm_closed:
        if seat is not None and not everyone_got_one:
            game.outbox.hosts(note("cannot-dm", name=game.render.name(seat)))
        elif seat is not None or (game.row.by_dm and person in game.neutral_hosts):
            person.dm_closed = True
            game.outbox.town(note("cannot-dm-host" if seat is None else "cannot-dm", name=bold(name_of(person))))
