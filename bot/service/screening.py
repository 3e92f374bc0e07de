"""Checks that only Discord can answer: the bot's permissions, whether DMs get through, and who can see too much."""

import logging
from collections.abc import Iterable, Sequence

from bot.render import signup
from bot.render.catalogue import listing, say
from bot.render.markup import Md, sentences
from bot.render.message import Message, note
from bot.service import boards, vacancies
from bot.service.access import PRIVATE
from bot.service.mail import Mail, labelled
from bot.service.platform import Platform, PlatformError, Screening, Standing
from bot.service.table import Table
from bot.service.turn import DeniedError, Turn, denied

log = logging.getLogger(__name__)


def standing(turn: Turn, guild_id: int) -> Standing:
    found = turn.learn(("standing", guild_id), lambda platform: platform.standing(guild_id))
    if not found.has_bot:
        log.warning("A server has the commands without the bot", extra={"cause": "no-bot"})
        raise DeniedError(note("no-bot", link=Md(f"<{found.invite_link}>")))
    return found


def require_permissions(turn: Turn, guild_id: int) -> None:
    if missing := standing(turn, guild_id).missing:
        raise denied("missing-permissions", names=listing(missing))


def screen(t: Table, user_ids: Iterable[int]) -> Screening:
    guild_id, users = t.game.guild_id, tuple(user_ids)
    return t.turn.learn(("screen", guild_id, users), lambda platform: platform.screen(guild_id, users))


def require_dms(t: Table, user_id: int, message: Message | None = None) -> None:
    """The only test is to send one."""
    probe, nonce = labelled(t, message or signup.welcome(t.scene, t.setup)), str(t.turn.caller.input_id)

    async def try_dm(platform: Platform) -> int | None:
        try:
            channel_id = await platform.open_dm(user_id)
            await platform.send(channel_id, probe, nonce)
        except PlatformError as error:
            if error.kind == "busy" or error.refusal:
                raise
            return None
        return channel_id

    channel_id = t.turn.learn(("dm", user_id), try_dm)
    if channel_id is None:
        raise denied("dms-closed" if user_id == t.turn.caller.user_id else "their-dms-closed")
    t.store.remember_dm_channel(user_id, channel_id)


def channels_have_held_secrets(t: Table) -> bool:
    """Even once they are emptied, the audit log goes on showing who was let into them."""
    if not t.running or t.game.practice:
        return False
    return not t.game.by_dm or bool(t.store.texts.notes(t.game.id, "exposure"))


def notice_caller(t: Table) -> None:
    """What an input says of its sender covers a change that the gateway did not report."""
    caller = t.turn.caller
    if caller.oversees and caller.guild_id == t.game.guild_id:
        notice_overseer(t, caller.user_id, caller.names)


def rescreen(t: Table, user_ids: Sequence[int]) -> None:
    """For people of this game, whose permissions may have changed."""
    if user_ids and channels_have_held_secrets(t):
        for user_id in sorted(screen(t, user_ids).overseers):
            notice_overseer(t, user_id)


def notice_overseer(t: Table, user_id: int, names: tuple[str, ...] = ()) -> None:
    """Someone who can see every channel is spoiled for good. If they still have a voice, secrets leave the channels."""
    if not channels_have_held_secrets(t):
        return
    person, seat = t.enrol(user_id, names), t.seat_of(user_id)
    person.spoiled = True
    if person.queued is not None:
        vacancies.unqueue(t, user_id)
        Mail(t).user(user_id, note("overseer-unqueued"))
    if seat is None or seat not in t.state.alive | t.state.gasps or t.game.by_dm:
        return
    if t.settings["secrets"] == "auto":
        _move_secrets_to_dms(t, seat)
    elif not any(row.user_id == user_id for row in t.store.texts.notes(t.game.id, "trusted")):
        t.add_note("trusted", owner=user_id)
        Mail(t).town(Message(sentences(say("overseers", names=t.scene.name(seat)), say("on-trust"))))


def _move_secrets_to_dms(t: Table, overseer: int) -> None:
    """The private channels are replaced by empty ones. The Mafia's chat is stored, and is posted at the end."""
    t.game.by_dm = True
    t.add_note("exposure", seat=overseer)
    for row in t.store.outbox.pending(t.lane):
        if row.channel in PRIVATE:
            row.status = "cancelled"
    for kind in t.channels.keys() & PRIVATE:
        row_of_channel = t.channels[f"old-{kind}"] = t.channels.pop(kind)
        row_of_channel.kind = f"old-{kind}"
    Mail(t).town(note("now-by-dm", name=t.scene.name(overseer)))
    boards.refresh_all(t)
