"""What happens to the server and the bot while people play."""

import discord
from simcord.backend.models import Overwrite

from bot.demo import strictness
from tests.support import absence
from tests.support.monkey.acts import play, press, talk
from tests.support.monkey.words import ODD_NAMES


async def disturb(w, game):
    with w.server.env.time_context():
        _draw(w)(w, game)
    await w.server.env.settle()


async def restart(w, game):
    """While the bot is down, someone votes and the server may change."""
    w.report.note("restart")
    async with w.server.outage():
        if w.chance(0.5):
            _draw(w)(w, game)
        if game and game.living and w.can_talk(who := w.pick(*game.living), w.room(game)):
            w.server.backend.create_message(w.room(game).id, who.id, f"**vote: {w.name(game)}**")


async def lose_the_server(w, game):
    """For minutes or for more than a week, while people go on typing."""
    backend, guild_id = w.server.backend, w.server.guild.id
    w.report.note("the server goes away")
    absence.remove_bot(backend, guild_id, unavailable=w.chance(0.5))
    await w.server.env.settle()
    if game and game.living:
        await w.pick(*game.living).say(None, w.name(game))
        if w.can_talk(who := w.pick(*game.living), w.room(game)):
            backend.create_message(w.room(game).id, who.id, f"**vote: {w.name(game)}**")
    await w.server.wait(w.pick(5, 600, 600, 8 * 86_400))
    w.report.note("the server is back")
    absence.return_bot(backend, guild_id)
    await w.server.wait(5)


async def block_town(w, game):
    """Nothing can be posted there for a while."""
    if town := w.room(game):
        w.report.note(f"{town.name} takes no messages")
        w.server.env.inject_error("POST", f"/channels/{town.id}/messages", status=503, times=None)
        try:
            await w.pick(play, talk, press)(w, game)
            await w.server.wait(w.pick(5, 400))
        finally:
            w.server.backend.faults.clear()
            await w.server.wait(61)


async def remove_the_bot(w):
    """Everyone shares another server with it, so they can go on by DM."""
    w.report.note("the bot is removed from the server")
    env = w.server.env
    elsewhere = env.create_guild("Elsewhere", owner=env.create_user("landlord"))
    for member in w.members:
        elsewhere.add_member(member.actor.user)
    await env.settle()
    w.server.backend.remove_guild(w.server.guild.id)
    w.bot_removed = True
    await env.settle()


async def give_back_permissions(w):
    w.report.note("the bot gets its permissions back")
    strictness.set_bot_permissions(w.server.backend, w.server.guild.id)
    await w.server.env.settle()
    # Long enough for its slowest retry.
    await w.server.wait(16 * 60)
    w.lacks_permissions = False


def _draw(w):
    return w.rng.choices(list(DISTURBANCES), list(DISTURBANCES.values()))[0]


def leave(w, game):
    if w.is_here(who := w.someone(game)) and who is not w.server.owner:
        w.report.note(f"{who.name} leaves the server")
        w.server.backend.remove_member(w.server.guild.id, who.id)


def come_back(w, _):
    if away := [member for member in w.members if not w.is_here(member)]:
        who = w.pick(*away)
        w.report.note(f"{who.name} comes back")
        w.server.backend.add_member(w.server.guild.id, who.id, announce=True)


def delete_a_channel(w, game):
    rows = w.query("SELECT kind, channel_id FROM channels WHERE game_id = ? ORDER BY kind", game.id) if game else []
    if rows := [row for row in rows if row["channel_id"] in w.server.backend.channels]:
        kind, channel_id = w.pick(*rows)
        w.report.note(f"the {kind} of game {game.number} is deleted")
        w.server.backend.delete_channel(channel_id)


def close_or_open_dms(w, game):
    if closed := strictness.quirks(w.server.backend).closed_dms:
        w.report.note("all DMs are open again")
        closed.clear()
    else:
        who = w.someone(game)
        w.report.note(f"{who.name} closes their DMs")
        closed.add(who.id)


def promote(w, game):
    if w.is_here(who := w.someone(game)):
        w.report.note(f"{who.name} gets Manage Server")
        w.server.backend.add_member_role(w.server.guild.id, who.id, w.manager_role.id)


def rename(w, game):
    if w.is_here(who := w.someone(game)):
        nick = w.pick(*ODD_NAMES)
        w.report.note(f"{who.name} is renamed {nick}")
        w.server.backend.edit_member(w.server.guild.id, who.id, {"nick": nick})


def mute(w, game):
    if (town := w.room(game)) and w.is_here(who := w.someone(game)):
        w.report.note(f"{who.name} is muted in {town.name}")
        denied = discord.Permissions(send_messages=True).value
        w.server.backend.set_overwrite(town.id, Overwrite(w.muted_role.id, 0, 0, denied))
        w.server.backend.add_member_role(w.server.guild.id, who.id, w.muted_role.id)


def take_permissions(w, _):
    w.report.note("the bot loses most of its permissions")
    few = discord.Permissions(view_channel=True, send_messages=True)
    strictness.set_bot_permissions(w.server.backend, w.server.guild.id, few)
    w.lacks_permissions = True


# How often each is drawn. None may await, since they also happen while the bot is down.
DISTURBANCES = {
    leave: 2,
    come_back: 3,
    delete_a_channel: 1,
    close_or_open_dms: 1,
    promote: 0.4,
    rename: 1,
    mute: 0.5,
    take_permissions: 0.5,
}
